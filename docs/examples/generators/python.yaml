generatorName: python
inputSpec: openapi.json
outputDir: python
additionalProperties: {packageName: durak_api}
globalProperties: {apiTests: false, modelTests: false, apiDocs: false, modelDocs: false}
