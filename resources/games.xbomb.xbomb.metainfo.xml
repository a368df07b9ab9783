<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.xbomb.xbomb</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>xbomb</name>
  <summary>Minesweeper that makes you better at minesweeper</summary>
  <summary xml:lang="de">Minesweeper, mit dem du besser wirst</summary>
  <summary xml:lang="es">El buscaminas que te enseña a jugar mejor</summary>
  <summary xml:lang="ru">Сапёр, который учит играть лучше</summary>
  <summary xml:lang="zh-CN">让你越玩越强的扫雷</summary>
  <description>
    <p>Play on hexagons, squares or triangles. xbomb explains every deduction, teaches the patterns with a course and rated puzzles, and shows where each game lost time and clicks.</p>
    <p xml:lang="de">Spiele auf Sechsecken, Quadraten oder Dreiecken. xbomb erklärt jeden Schluss, lehrt die Muster mit einem Kurs und Rätseln und zeigt, wo ein Spiel Zeit und Klicks gekostet hat.</p>
    <p xml:lang="es">Juega en hexágonos, cuadrados o triángulos. xbomb explica cada deducción, enseña los patrones con un curso y problemas, y muestra dónde se pierden tiempo y clics en cada partida.</p>
    <p xml:lang="ru">Играйте на шестиугольниках, квадратах или треугольниках. xbomb объясняет каждый вывод, учит приёмам на уроках и задачах и показывает, где в партии потеряны время и клики.</p>
    <p xml:lang="zh-CN">在六边形、方格或三角形上扫雷。xbomb 讲解每一步推理，用课程和习题教你定式，并指出每局的时间和点击浪费在哪里。</p>
  </description>
  <launchable type="desktop-id">xbomb.desktop</launchable>
  <provides>
    <binary>xbomb</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.4.0" date="2026-12-31"/>
    <release version="3.3.0" date="2026-12-30"/>
  </releases>
</component>
