<?xml version="1.0" encoding="UTF-8"?>
<!-- All but the English is model-translated. Text boards are left to text/plain. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board (MBF)</comment>
    <comment xml:lang="ar">لوحة كانسة الألغام (MBF)</comment>
    <comment xml:lang="de">Minesweeper-Spielfeld (MBF)</comment>
    <comment xml:lang="es">Tablero de buscaminas (MBF)</comment>
    <comment xml:lang="fr">Grille de démineur (MBF)</comment>
    <comment xml:lang="ja">マインスイーパーの盤面 (MBF)</comment>
    <comment xml:lang="ko">지뢰 찾기 판 (MBF)</comment>
    <comment xml:lang="pt_BR">Tabuleiro de campo minado (MBF)</comment>
    <comment xml:lang="ru">Поле «Сапёра» (MBF)</comment>
    <comment xml:lang="zh_CN">扫雷棋盘 (MBF)</comment>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper replay (AVF)</comment>
    <comment xml:lang="ar">تسجيل كانسة الألغام (AVF)</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung (AVF)</comment>
    <comment xml:lang="es">Repetición de buscaminas (AVF)</comment>
    <comment xml:lang="fr">Partie de démineur enregistrée (AVF)</comment>
    <comment xml:lang="ja">マインスイーパーのリプレイ (AVF)</comment>
    <comment xml:lang="ko">지뢰 찾기 리플레이 (AVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (AVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (AVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (AVF)</comment>
    <!-- AVI video has this pattern too, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Minesweeper replay (EVF)</comment>
    <comment xml:lang="ar">تسجيل كانسة الألغام (EVF)</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung (EVF)</comment>
    <comment xml:lang="es">Repetición de buscaminas (EVF)</comment>
    <comment xml:lang="fr">Partie de démineur enregistrée (EVF)</comment>
    <comment xml:lang="ja">マインスイーパーのリプレイ (EVF)</comment>
    <comment xml:lang="ko">지뢰 찾기 리플레이 (EVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (EVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (EVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (EVF)</comment>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper replay (MVF)</comment>
    <comment xml:lang="ar">تسجيل كانسة الألغام (MVF)</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung (MVF)</comment>
    <comment xml:lang="es">Repetición de buscaminas (MVF)</comment>
    <comment xml:lang="fr">Partie de démineur enregistrée (MVF)</comment>
    <comment xml:lang="ja">マインスイーパーのリプレイ (MVF)</comment>
    <comment xml:lang="ko">지뢰 찾기 리플레이 (MVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (MVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (MVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (MVF)</comment>
    <magic><match type="string" offset="0" value="\x11Minesweeper Clone"/></magic>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper replay (RAWVF)</comment>
    <comment xml:lang="ar">تسجيل كانسة الألغام (RAWVF)</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung (RAWVF)</comment>
    <comment xml:lang="es">Repetición de buscaminas (RAWVF)</comment>
    <comment xml:lang="fr">Partie de démineur enregistrée (RAWVF)</comment>
    <comment xml:lang="ja">マインスイーパーのリプレイ (RAWVF)</comment>
    <comment xml:lang="ko">지뢰 찾기 리플레이 (RAWVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (RAWVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (RAWVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (RAWVF)</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="RawVF_Version"/></magic>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Minesweeper replay (RMV)</comment>
    <comment xml:lang="ar">تسجيل كانسة الألغام (RMV)</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung (RMV)</comment>
    <comment xml:lang="es">Repetición de buscaminas (RMV)</comment>
    <comment xml:lang="fr">Partie de démineur enregistrée (RMV)</comment>
    <comment xml:lang="ja">マインスイーパーのリプレイ (RMV)</comment>
    <comment xml:lang="ko">지뢰 찾기 리플레이 (RMV)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (RMV)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (RMV)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (RMV)</comment>
    <magic><match type="string" offset="0" value="*rmv"/></magic>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-surefoot-challenge">
    <comment>Surefoot challenge</comment>
    <comment xml:lang="ar">تحدٍّ في Surefoot</comment>
    <comment xml:lang="de">Surefoot-Herausforderung</comment>
    <comment xml:lang="es">Reto de Surefoot</comment>
    <comment xml:lang="fr">Défi Surefoot</comment>
    <comment xml:lang="ja">Surefoot の挑戦状</comment>
    <comment xml:lang="ko">Surefoot 도전장</comment>
    <comment xml:lang="pt_BR">Desafio do Surefoot</comment>
    <comment xml:lang="ru">Вызов Surefoot</comment>
    <comment xml:lang="zh_CN">Surefoot 挑战</comment>
    <magic><match type="string" offset="0" value="SFRACE"/></magic>
    <glob pattern="*.sfrace"/>
  </mime-type>
</mime-info>
