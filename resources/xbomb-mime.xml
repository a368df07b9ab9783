<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-xbomb-replay">
    <comment>xbomb replay</comment>
    <icon name="xbomb"/>
    <glob pattern="*.xbomb"/>
  </mime-type>
  <mime-type type="application/x-xbomb-replay+gzip">
    <comment>xbomb replay, compressed</comment>
    <icon name="xbomb"/>
    <sub-class-of type="application/gzip"/>
    <glob pattern="*.xbomb.gz"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <icon name="xbomb"/>
    <!-- AVI video has this ending too, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="80"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <icon name="xbomb"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.evfs"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board</comment>
    <icon name="xbomb"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <icon name="xbomb"/>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper replay as text</comment>
    <icon name="xbomb"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Viennasweeper replay</comment>
    <icon name="xbomb"/>
    <glob pattern="*.rmv"/>
  </mime-type>
</mime-info>
