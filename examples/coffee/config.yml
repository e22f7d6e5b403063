recipe: default.v1
assistant_id: coffee
language: en
