generatorName: java
inputSpec: openapi.json
outputDir: java
additionalProperties: {library: native, openApiNullable: false, useJakartaEe: true}
globalProperties: {apiTests: false, modelTests: false, apiDocs: false, modelDocs: false}
