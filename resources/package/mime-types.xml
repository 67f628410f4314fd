<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwright-maze">
    <comment>Gridwright maze</comment>
    <comment xml:lang="de">Gridwright-Labyrinth</comment>
    <comment xml:lang="zh_CN">Gridwright 迷宫</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.gridwright.Gridwright"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban levels</comment>
    <comment xml:lang="de">Sokoban-Level</comment>
    <comment xml:lang="zh_CN">推箱子关卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.gridwright.Gridwright"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-slc+xml">
    <comment>Sokoban levels in XML</comment>
    <comment xml:lang="de">Sokoban-Level in XML</comment>
    <comment xml:lang="zh_CN">XML 格式的推箱子关卡</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.gridwright.Gridwright"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
