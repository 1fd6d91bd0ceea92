<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.tokenspot.Tokenspot</id>
  <name>Tokenspot</name>
  <summary>Profile the token cost of coding agents</summary>
  <summary xml:lang="zh_CN">分析编程智能体的 token 费用</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Tokenspot reads the transcripts of coding agents and charges each billed token to the text that caused it. It
      compares runs, projects what a change would save and audits skills. It opens no network connection.
    </p>
  </description>
  <launchable type="desktop-id">tokenspot.desktop</launchable>
  <provides>
    <binary>tokenspot</binary>
    <binary>tokenspot-cli</binary>
    <mediatype>application/x-tokenspot</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
