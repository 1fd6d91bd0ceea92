<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tokenspot">
    <comment>Tokenspot snapshot</comment>
    <comment xml:lang="zh_CN">Tokenspot 快照</comment>
    <icon name="tokenspot"/>
    <glob pattern="*.tokenspot"/>
  </mime-type>
</mime-info>
