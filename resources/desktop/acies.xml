<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use the endings .replay, .game and .rules too, so those kinds are told by their contents alone. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-acies-yaml">
    <comment>Acies plan, army, battle or set-up</comment>
    <comment xml:lang="pt">Plano, exército, batalha ou configuração do Acies</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="acies"/>
    <glob pattern="*.tactic.yaml"/>
    <glob pattern="*.army.yaml"/>
    <glob pattern="*.battle.yaml"/>
    <glob pattern="*.acies"/>
    <glob pattern="*.mod.yaml"/>
    <glob pattern="*.period.yaml"/>
    <glob pattern="*.play.yaml"/>
    <glob pattern="*.campaign.yaml"/>
    <glob pattern="*.challenge.yaml"/>
    <glob pattern="*.answer.yaml"/>
    <glob pattern="*.playtest.yaml"/>
    <glob pattern="*.duel.yaml"/>
    <glob pattern="*.bout.yaml"/>
    <glob pattern="*.go.yaml"/>
  </mime-type>
  <mime-type type="application/x-acies-replay">
    <comment>Acies replay</comment>
    <comment xml:lang="pt">Gravação de batalha do Acies</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="acies"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ACIE"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-acies-record">
    <comment>Acies playtest record</comment>
    <comment xml:lang="pt">Registro de teste de jogo do Acies</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="acies"/>
    <glob pattern="*.playtest"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ACIP"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-acies-game">
    <comment>Acies saved board game</comment>
    <comment xml:lang="pt">Jogo de tabuleiro salvo do Acies</comment>
    <sub-class-of type="text/plain"/>
    <icon name="acies"/>
    <magic priority="80">
      <match type="string" offset="0" value="acies game "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-acies-rules">
    <comment>Acies board game rules</comment>
    <comment xml:lang="pt">Regras de jogo de tabuleiro do Acies</comment>
    <sub-class-of type="text/plain"/>
    <icon name="acies"/>
    <magic priority="40">
      <match type="string" offset="0" value="game &quot;"/>
      <match type="string" offset="0:512" value="\ngame &quot;"/>
    </magic>
  </mime-type>
</mime-info>
