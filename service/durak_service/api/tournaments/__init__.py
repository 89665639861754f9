"""Routes and schemas of tournaments."""
