"""The dialog engine of Rasa projects: rules, stories, forms and the tracker."""
