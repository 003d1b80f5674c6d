<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.starsout.starsout</id>
  <name>Stars Out</name>
  <summary>Put out every star, from Mercury to Pluto</summary>
  <developer id="games.starsout"><name>Stars Out</name></developer>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND BSD-3-Clause</project_license>
  <description>
    <p>
      Pressing a star flips it and its neighbors, and the goal is a dark sky. Fog hides the board, but a few clues
      always prove the next press. Each cleared night reveals one of the 88 constellations.
    </p>
    <p>
      By day it is classic Lights Out, with gold for the fewest moves. It also solves the grids, statues, dials and
      locks of other games, from a few taps or a screenshot.
    </p>
  </description>
  <launchable type="desktop-id">starsout.desktop</launchable>
  <provides><binary>starsout</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2026-12-31"/>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
