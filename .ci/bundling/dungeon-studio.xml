<?xml version="1.0" encoding="UTF-8"?>
<!-- Desktops choose programs by type, and .in files have none of their own. Text editors still offer to open them. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-dungeon-input">
    <comment>Judge input</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.in"/>
  </mime-type>
</mime-info>
