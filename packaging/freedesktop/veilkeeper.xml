<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-veilkeeper-campaign">
    <comment>Veilkeeper campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="veilkeeper"/>
    <glob pattern="*.veil"/>
    <!-- An SQLite file with our application id. The priority puts it before SQLite in general. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Veil"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
