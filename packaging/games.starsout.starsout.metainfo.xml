<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.starsout.starsout</id>
  <name>Stars Out</name>
  <summary>Put out every star, from Mercury to Pluto</summary>
  <developer id="games.starsout"><name>Stars Out</name></developer>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Pressing a star flips it and its neighbors, and the goal is a dark sky. Gold goes to the fewest moves
      possible, which a solver proves. The game teaches its methods, plays every variant of Lights Out, and
      solves boards that you bring.
    </p>
    <p>By night clouds hide the stars, and a few clues let you reason out every press.</p>
  </description>
  <launchable type="desktop-id">starsout.desktop</launchable>
  <provides><binary>starsout</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
