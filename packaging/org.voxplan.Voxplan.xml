<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-voxplan">
    <comment>Voxplan world</comment>
    <comment xml:lang="de">Voxplan-Welt</comment>
    <comment xml:lang="zh_CN">Voxplan 世界</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.voxplan.Voxplan"/>
    <glob pattern="*.voxplan"/>
  </mime-type>
</mime-info>
