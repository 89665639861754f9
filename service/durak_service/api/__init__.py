"""The routes, schemas and examples of each feature, and the spec that they make."""
