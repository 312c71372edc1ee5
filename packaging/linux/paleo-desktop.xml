<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-paleo-save">
    <comment>Paleo saved game</comment>
    <icon name="paleo-desktop"/>
    <glob pattern="*.paleo"/>
  </mime-type>
  <mime-type type="application/x-paleo-set">
    <comment>Paleo card set</comment>
    <sub-class-of type="application/zip"/>
    <icon name="paleo-desktop"/>
    <glob pattern="*.paleoset"/>
  </mime-type>
</mime-info>
