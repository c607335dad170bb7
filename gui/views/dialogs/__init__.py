"""The editor's dialogs. They only collect the user's choices, on which the commands in gui/flows act."""
