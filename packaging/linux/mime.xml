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
    <comment xml:lang="ko">지뢰찾기 판 (MBF)</comment>
    <comment xml:lang="pt_BR">Tabuleiro de campo minado (MBF)</comment>
    <comment xml:lang="ru">Поле «Сапёра» (MBF)</comment>
    <comment xml:lang="zh_CN">扫雷棋盘 (MBF)</comment>
    <comment xml:lang="zh_TW">踩地雷盤面 (MBF)</comment>
    <comment xml:lang="it">Campo di gioco di Campo minato (MBF)</comment>
    <comment xml:lang="pl">Plansza Sapera (MBF)</comment>
    <comment xml:lang="tr">Mayın Tarlası tahtası (MBF)</comment>
    <comment xml:lang="vi">Bàn Dò mìn (MBF)</comment>
    <comment xml:lang="id">Papan Minesweeper (MBF)</comment>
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
    <comment xml:lang="ko">지뢰찾기 리플레이 (AVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (AVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (AVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (AVF)</comment>
    <comment xml:lang="zh_TW">踩地雷重播 (AVF)</comment>
    <comment xml:lang="it">Replay di Campo minato (AVF)</comment>
    <comment xml:lang="pl">Powtórka z Sapera (AVF)</comment>
    <comment xml:lang="tr">Mayın Tarlası oyun kaydı (AVF)</comment>
    <comment xml:lang="vi">Bản phát lại Dò mìn (AVF)</comment>
    <comment xml:lang="id">Replay Minesweeper (AVF)</comment>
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
    <comment xml:lang="ko">지뢰찾기 리플레이 (EVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (EVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (EVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (EVF)</comment>
    <comment xml:lang="zh_TW">踩地雷重播 (EVF)</comment>
    <comment xml:lang="it">Replay di Campo minato (EVF)</comment>
    <comment xml:lang="pl">Powtórka z Sapera (EVF)</comment>
    <comment xml:lang="tr">Mayın Tarlası oyun kaydı (EVF)</comment>
    <comment xml:lang="vi">Bản phát lại Dò mìn (EVF)</comment>
    <comment xml:lang="id">Replay Minesweeper (EVF)</comment>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper replay (MVF)</comment>
    <comment xml:lang="ar">تسجيل كانسة الألغام (MVF)</comment>
    <comment xml:lang="de">Minesweeper-Aufzeichnung (MVF)</comment>
    <comment xml:lang="es">Repetición de buscaminas (MVF)</comment>
    <comment xml:lang="fr">Partie de démineur enregistrée (MVF)</comment>
    <comment xml:lang="ja">マインスイーパーのリプレイ (MVF)</comment>
    <comment xml:lang="ko">지뢰찾기 리플레이 (MVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (MVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (MVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (MVF)</comment>
    <comment xml:lang="zh_TW">踩地雷重播 (MVF)</comment>
    <comment xml:lang="it">Replay di Campo minato (MVF)</comment>
    <comment xml:lang="pl">Powtórka z Sapera (MVF)</comment>
    <comment xml:lang="tr">Mayın Tarlası oyun kaydı (MVF)</comment>
    <comment xml:lang="vi">Bản phát lại Dò mìn (MVF)</comment>
    <comment xml:lang="id">Replay Minesweeper (MVF)</comment>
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
    <comment xml:lang="ko">지뢰찾기 리플레이 (RAWVF)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (RAWVF)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (RAWVF)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (RAWVF)</comment>
    <comment xml:lang="zh_TW">踩地雷重播 (RAWVF)</comment>
    <comment xml:lang="it">Replay di Campo minato (RAWVF)</comment>
    <comment xml:lang="pl">Powtórka z Sapera (RAWVF)</comment>
    <comment xml:lang="tr">Mayın Tarlası oyun kaydı (RAWVF)</comment>
    <comment xml:lang="vi">Bản phát lại Dò mìn (RAWVF)</comment>
    <comment xml:lang="id">Replay Minesweeper (RAWVF)</comment>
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
    <comment xml:lang="ko">지뢰찾기 리플레이 (RMV)</comment>
    <comment xml:lang="pt_BR">Replay de campo minado (RMV)</comment>
    <comment xml:lang="ru">Запись игры в «Сапёр» (RMV)</comment>
    <comment xml:lang="zh_CN">扫雷录像 (RMV)</comment>
    <comment xml:lang="zh_TW">踩地雷重播 (RMV)</comment>
    <comment xml:lang="it">Replay di Campo minato (RMV)</comment>
    <comment xml:lang="pl">Powtórka z Sapera (RMV)</comment>
    <comment xml:lang="tr">Mayın Tarlası oyun kaydı (RMV)</comment>
    <comment xml:lang="vi">Bản phát lại Dò mìn (RMV)</comment>
    <comment xml:lang="id">Replay Minesweeper (RMV)</comment>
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
    <comment xml:lang="zh_TW">Surefoot 戰帖</comment>
    <comment xml:lang="it">Sfida di Surefoot</comment>
    <comment xml:lang="pl">Wyzwanie Surefoot</comment>
    <comment xml:lang="tr">Surefoot meydan okuması</comment>
    <comment xml:lang="vi">Lời thách đấu Surefoot</comment>
    <comment xml:lang="id">Tantangan Surefoot</comment>
    <magic><match type="string" offset="0" value="SFRACE"/></magic>
    <glob pattern="*.sfrace"/>
  </mime-type>
</mime-info>
