<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridwright.Gridwright</id>
  <name>Gridwright</name>
  <summary>Draw, generate and solve mazes and Sokoban levels</summary>
  <summary xml:lang="de">Labyrinthe und Sokoban-Level zeichnen, erzeugen und lösen</summary>
  <summary xml:lang="zh_CN">绘制、生成和求解迷宫与推箱子关卡</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Paint a maze or a Sokoban level with the mouse, and learn at once whether it can be solved. Step through generators and solvers, forwards and backwards. Print worksheets, or export glTF models and Tiled maps.</p>
    <p xml:lang="de">Zeichnen Sie ein Labyrinth oder ein Sokoban-Level mit der Maus und erfahren Sie sofort, ob es lösbar ist. Gehen Sie Generatoren und Löser Schritt für Schritt durch, vorwärts wie rückwärts. Drucken Sie Arbeitsblätter oder exportieren Sie glTF-Modelle und Tiled-Karten.</p>
    <p xml:lang="zh_CN">用鼠标绘制迷宫或推箱子关卡，立即得知是否有解。向前或向后单步观察生成与求解算法。打印练习纸，或导出 glTF 模型和 Tiled 地图。</p>
  </description>
  <launchable type="desktop-id">org.gridwright.Gridwright.desktop</launchable>
  <provides>
    <binary>gridwright</binary>
    <binary>gridwright-cli</binary>
    <mediatype>application/x-gridwright-maze</mediatype>
    <mediatype>text/x-sokoban</mediatype>
    <mediatype>application/x-sokoban-slc+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
