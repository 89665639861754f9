generatorName: typescript-fetch
inputSpec: openapi.json
outputDir: typescript
globalProperties: {apiTests: false, modelTests: false, apiDocs: false, modelDocs: false}
