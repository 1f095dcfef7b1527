<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.acies.Acies</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Acies</name>
  <summary>Plan an ancient or medieval battle, and watch it</summary>
  <summary xml:lang="pt">Planeje uma batalha antiga ou medieval e assista a ela</summary>
  <description>
    <p>
      Draw a plan that fits any army, and let the troops fight on their own. Watch the battle, learn what decided it,
      and change the plan. There are lessons, historical battles, quick battles and a campaign.
    </p>
    <p xml:lang="pt">
      Desenhe um plano que sirva a qualquer exército e deixe as tropas lutarem sozinhas. Assista à batalha, descubra o
      que a decidiu e mude o plano. Há lições, batalhas históricas, batalhas rápidas e uma campanha.
    </p>
    <p>Designers can make and balance mods, host playtests, and try ideas as board games.</p>
    <p xml:lang="pt">
      Designers podem criar e equilibrar mods, organizar testes de jogo e experimentar ideias como jogos de tabuleiro.
    </p>
  </description>
  <launchable type="desktop-id">acies.desktop</launchable>
  <provides>
    <binary>acies</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-realistic">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
