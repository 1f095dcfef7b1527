<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Shipped</name>
    <message>
        <source>Blue host</source>
        <extracomment>blue.army.yaml</extracomment>
        <translation>Hoste azul</translation>
    </message>
    <message>
        <source>A feudal host</source>
        <extracomment>feudal.army.yaml</extracomment>
        <translation>Uma hoste feudal</translation>
    </message>
    <message>
        <source>A legion</source>
        <extracomment>legion.army.yaml</extracomment>
        <translation>Uma legião</translation>
    </message>
    <message>
        <source>A phalanx</source>
        <extracomment>phalanx.army.yaml</extracomment>
        <translation>Uma falange</translation>
    </message>
    <message>
        <source>A steppe army</source>
        <extracomment>steppe.army.yaml</extracomment>
        <translation>Um exército da estepe</translation>
    </message>
    <message>
        <source>Red host</source>
        <extracomment>red.army.yaml</extracomment>
        <translation>Hoste vermelha</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>armour.yaml</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Padding or a small shield</source>
        <extracomment>armour.yaml</extracomment>
        <translation>Acolchoado ou escudo pequeno</translation>
    </message>
    <message>
        <source>Shield and helmet</source>
        <extracomment>armour.yaml</extracomment>
        <translation>Escudo e elmo</translation>
    </message>
    <message>
        <source>Great shield and bronze</source>
        <extracomment>armour.yaml</extracomment>
        <translation>Escudo grande e bronze</translation>
    </message>
    <message>
        <source>Mail and shield</source>
        <extracomment>armour.yaml</extracomment>
        <translation>Cota de malha e escudo</translation>
    </message>
    <message>
        <source>Mail for horse and rider</source>
        <extracomment>armour.yaml</extracomment>
        <translation>Malha para cavalo e cavaleiro</translation>
    </message>
    <message>
        <source>Plate</source>
        <extracomment>armour.yaml</extracomment>
        <translation>Placas</translation>
    </message>
    <message>
        <source>The first battle</source>
        <extracomment>first.battle.yaml</extracomment>
        <translation>A primeira batalha</translation>
    </message>
    <message>
        <source>Red has a few more swordsmen, archers and knights than you, and the very same plan. Press Fight and watch yours lose. Then change the plan: where do your troops stand, and when do they move? The shipped plan &quot;Hammer and anvil&quot; is one answer.
</source>
        <extracomment>first.battle.yaml</extracomment>
        <translation>O Vermelho tem um pouco mais de espadachins, arqueiros e cavaleiros que você, e exatamente o mesmo plano. Clique em Lutar e veja o seu perder. Depois mude o plano: onde ficam suas tropas, e quando elas se movem? O plano incluído “Martelo e bigorna” é uma das respostas.
</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>first.battle.yaml
----------
plain.battle.yaml
----------
valley.battle.yaml
----------
arrows.battle.yaml
----------
ranks.battle.yaml
----------
events.battle.yaml
----------
flanks.battle.yaml
----------
skirmishing.battle.yaml
----------
reserves.battle.yaml
----------
ground.battle.yaml
----------
places.battle.yaml
----------
signals.battle.yaml
----------
even.battle.yaml
----------
coalition.go.yaml</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>first.battle.yaml
----------
plain.battle.yaml
----------
valley.battle.yaml
----------
arrows.battle.yaml
----------
ranks.battle.yaml
----------
events.battle.yaml
----------
flanks.battle.yaml
----------
skirmishing.battle.yaml
----------
reserves.battle.yaml
----------
ground.battle.yaml
----------
places.battle.yaml
----------
signals.battle.yaml
----------
even.battle.yaml</extracomment>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>The usual plan</source>
        <extracomment>first.tactic.yaml</extracomment>
        <translation>O plano de sempre</translation>
    </message>
    <message>
        <source>The archers shoot first, then everyone attacks what is in front of them.</source>
        <extracomment>first.tactic.yaml
----------
straight-ahead.tactic.yaml</extracomment>
        <translation>Os arqueiros atiram primeiro, e depois cada um ataca o que tem pela frente.</translation>
    </message>
    <message>
        <source>The open plain</source>
        <extracomment>plain.battle.yaml
----------
cannae.battle.yaml</extracomment>
        <translation>A planície aberta</translation>
    </message>
    <message>
        <source>A feudal host meets a steppe army, with room for anything on either flank.</source>
        <extracomment>plain.battle.yaml</extracomment>
        <translation>Uma hoste feudal enfrenta um exército da estepe, com espaço de sobra nos dois flancos.</translation>
    </message>
    <message>
        <source>The narrow valley</source>
        <extracomment>valley.battle.yaml</extracomment>
        <translation>O vale estreito</translation>
    </message>
    <message>
        <source>A legion meets a phalanx between a river and a wood, where a flank is hard to turn.</source>
        <extracomment>valley.battle.yaml</extracomment>
        <translation>Uma legião enfrenta uma falange entre um rio e um bosque, onde é difícil contornar um flanco.</translation>
    </message>
    <message>
        <source>Melee infantry</source>
        <extracomment>categories.yaml</extracomment>
        <translation>Infantes de choque</translation>
    </message>
    <message>
        <source>Ranged infantry</source>
        <extracomment>categories.yaml</extracomment>
        <translation>Atiradores a pé</translation>
    </message>
    <message>
        <source>Melee cavalry</source>
        <extracomment>categories.yaml</extracomment>
        <translation>Ginetes de choque</translation>
    </message>
    <message>
        <source>Ranged cavalry</source>
        <extracomment>categories.yaml</extracomment>
        <translation>Ginetes de tiro</translation>
    </message>
    <message>
        <source>Chariots and elephants</source>
        <extracomment>categories.yaml</extracomment>
        <translation>Carros e elefantes</translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>categories.yaml</extracomment>
        <translation>Artilheiros</translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Thrust</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation>Estocada</translation>
    </message>
    <message>
        <source>Crush</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation>Contusão</translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Heavy point</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation>Ponta pesada</translation>
    </message>
    <message>
        <source>Sling stone</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation>Pedra de funda</translation>
    </message>
    <message>
        <source>Engine shot</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation>Tiro de engenho</translation>
    </message>
    <message>
        <source>Agincourt, 1415</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>Azincourt, 1415</translation>
    </message>
    <message>
        <source>Henry V&apos;s hungry army finds the road to Calais blocked. It moves up to where the woods are closest, plants its stakes and waits. Between the armies lies a ploughed field that has had a night of rain.

The English numbers rest on pay records. The French total is disputed, from a third more than the English to four times as many. Its division into lines, and the map, are estimates.</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>O exército faminto de Henrique V encontra bloqueada a estrada para Calais. Avança até onde os bosques mais se aproximam, finca suas estacas e espera. Entre os exércitos há um campo arado que tomou uma noite de chuva.

Os números ingleses vêm dos registros de soldo. O total francês é controverso: de um terço a mais que o inglês até o quádruplo. Sua divisão em linhas e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>England</source>
        <extracomment>agincourt.battle.yaml
----------
crecy.battle.yaml
----------
hastings.battle.yaml
----------
patay.battle.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Inglaterra</translation>
    </message>
    <message>
        <source>Men-at-arms</source>
        <extracomment>agincourt.battle.yaml
----------
courtrai.battle.yaml
----------
crecy.battle.yaml
----------
patay.battle.yaml
----------
towton.battle.yaml
----------
types.yaml</extracomment>
        <translation>Homens de armas</translation>
    </message>
    <message>
        <source>Longbowmen</source>
        <extracomment>agincourt.battle.yaml
----------
crecy.battle.yaml
----------
types.yaml</extracomment>
        <translation>Arqueiros de arco longo</translation>
    </message>
    <message>
        <source>France</source>
        <extracomment>agincourt.battle.yaml
----------
courtrai.battle.yaml
----------
crecy.battle.yaml
----------
patay.battle.yaml
----------
medieval.period.yaml</extracomment>
        <translation>França</translation>
    </message>
    <message>
        <source>French vanguard</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>Franceses da vanguarda</translation>
    </message>
    <message>
        <source>French main body</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>Franceses do corpo principal</translation>
    </message>
    <message>
        <source>French horse</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>Cavaleiros franceses</translation>
    </message>
    <message>
        <source>Rearguard</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>Homens da retaguarda</translation>
    </message>
    <message>
        <source>Crossbowmen</source>
        <extracomment>agincourt.battle.yaml
----------
arsuf.battle.yaml
----------
courtrai.battle.yaml
----------
types.yaml</extracomment>
        <translation>Besteiros</translation>
    </message>
    <message>
        <source>The mounted wings fail against the archers, and run before the men on foot come to grips.</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>As alas montadas fracassam contra os arqueiros e fogem antes que os homens a pé entrem em combate.</translation>
    </message>
    <message>
        <source>The first line reaches the English, the archers join in, and it is beaten.</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>A primeira linha alcança os ingleses, os arqueiros entram na luta, e ela é derrotada.</translation>
    </message>
    <message>
        <source>Stakes and mud</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation>Estacas e lama</translation>
    </message>
    <message>
        <source>Let the French come through the mud under the arrows, and have the archers join the melee from the sides.</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation>Deixe os franceses atravessarem a lama sob as flechas, e mande os arqueiros entrarem no corpo a corpo pelos lados.</translation>
    </message>
    <message>
        <source>Bows first</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation>Primeiro as bestas</translation>
    </message>
    <message>
        <source>Use the crossbowmen, and send the men on foot against the archers together with them. The horse waits for a gap.</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation>Use os besteiros, e mande com eles os homens a pé contra os arqueiros. A cavalaria espera uma brecha.</translation>
    </message>
    <message>
        <source>Three lines</source>
        <extracomment>france.tactic.yaml
----------
three-lines.tactic.yaml</extracomment>
        <translation>Três linhas</translation>
    </message>
    <message>
        <source>Scatter the archers with the mounted wings, then crush the English men-at-arms on foot.</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation>Disperse os arqueiros com as alas montadas, e depois esmague a pé os homens de armas ingleses.</translation>
    </message>
    <message>
        <source>Arsuf, 1191</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Arsuf, 1191</translation>
    </message>
    <message>
        <source>Richard&apos;s army is marching down the coast with the sea at its back, and Saladin&apos;s horsemen pour out of the woods to shoot it apart. The knights have one charge in them, and must keep it until it will count.

The totals are disputed, and some put the two armies near 20,000 each. The split of each side, the Ayyubid order and the map are estimates. The march itself is left out.</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>O exército de Ricardo marcha pelo litoral com o mar às costas, e os ginetes de Saladino jorram dos bosques para desfazê-lo a flechadas. Os cavaleiros só têm fôlego para uma carga, e devem guardá-la para a hora certa.

Os totais são controversos, e há quem ponha cada exército perto de 20.000. A divisão de cada lado, a ordem de batalha aiúbida e o mapa são estimativas. A marcha em si fica de fora.</translation>
    </message>
    <message>
        <source>Crusaders</source>
        <extracomment>arsuf.battle.yaml
----------
dorylaeum.battle.yaml
----------
nicopolis.battle.yaml</extracomment>
        <translation>Cruzada</translation>
    </message>
    <message>
        <source>Hospitallers</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Hospitalários</translation>
    </message>
    <message>
        <source>Royal knights</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Cavaleiros reais</translation>
    </message>
    <message>
        <source>Templars</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Templários</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <extracomment>arsuf.battle.yaml
----------
courtrai.battle.yaml
----------
crecy.battle.yaml
----------
types.yaml</extracomment>
        <translation>Lanceiros</translation>
    </message>
    <message>
        <source>Ayyubids</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Sultanato</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <extracomment>arsuf.battle.yaml
----------
carrhae.battle.yaml
----------
dorylaeum.battle.yaml
----------
horse-archers.duel.yaml
----------
types.yaml</extracomment>
        <translation>Arqueiros a cavalo</translation>
    </message>
    <message>
        <source>Light horse</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Ginetes leves</translation>
    </message>
    <message>
        <source>Askaris</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Áscaris</translation>
    </message>
    <message>
        <source>Saladin&apos;s guard</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Guardas de Saladino</translation>
    </message>
    <message>
        <source>The crusader foot keeps its ranks under a long shower of arrows.</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>A infantaria cruzada mantém as fileiras sob uma longa chuva de flechas.</translation>
    </message>
    <message>
        <source>The knights charge, and the Ayyubid army then runs.</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Os cavaleiros carregam, e o exército aiúbida então foge.</translation>
    </message>
    <message>
        <source>Waves of arrows</source>
        <extracomment>ayyubids.tactic.yaml</extracomment>
        <translation>Ondas de flechas</translation>
    </message>
    <message>
        <source>Shoot until the column comes apart, and press hardest on the Hospitallers at its tail.</source>
        <extracomment>ayyubids.tactic.yaml</extracomment>
        <translation>Atire até a coluna se desfazer, e pressione sobretudo os hospitalários, que fecham a marcha.</translation>
    </message>
    <message>
        <source>One charge</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation>Uma só carga</translation>
    </message>
    <message>
        <source>Keep the knights behind spears and crossbows until the enemy is close and tired, charge together, and rally short.</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation>Guarde os cavaleiros atrás de lanças e bestas até o inimigo estar perto e cansado, ataque com todos juntos e reagrupe logo.</translation>
    </message>
    <message>
        <source>Cannae, 216 BC</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Canas, 216 a.C.</translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history, and means to walk through Hannibal&apos;s center by sheer weight. The river Aufidus closes one flank. Hannibal has fewer foot, but far better horse.

The totals follow Polybius and Livy, leaving out the 10,000 Romans who guarded the camp. The split of each side&apos;s horse, the number of Africans and the map are estimates.</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Roma reuniu o maior exército de sua história e pretende atravessar o centro de Aníbal pelo puro peso. O rio Áufido fecha um dos flancos. Aníbal tem menos infantaria, mas uma cavalaria muito melhor.

Os totais seguem Políbio e Tito Lívio, sem os 10.000 romanos que guardavam o acampamento. A divisão da cavalaria de cada lado, o número de africanos e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Carthage</source>
        <extracomment>cannae.battle.yaml
----------
roman.period.yaml</extracomment>
        <translation>Cartago</translation>
    </message>
    <message>
        <source>Gauls and Iberians</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Gauleses e iberos</translation>
    </message>
    <message>
        <source>Africans</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Africanos</translation>
    </message>
    <message>
        <source>Slingers</source>
        <extracomment>cannae.battle.yaml
----------
types.yaml</extracomment>
        <translation>Fundibulários</translation>
    </message>
    <message>
        <source>Javelinmen</source>
        <extracomment>cannae.battle.yaml
----------
gaugamela.battle.yaml
----------
hydaspes.battle.yaml</extracomment>
        <translation>Dardeiros</translation>
    </message>
    <message>
        <source>Hasdrubal&apos;s horse</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Cavaleiros de Asdrúbal</translation>
    </message>
    <message>
        <source>Numidians</source>
        <extracomment>cannae.battle.yaml
----------
carthage.tactic.yaml</extracomment>
        <translation>Númidas</translation>
    </message>
    <message>
        <source>Rome</source>
        <extracomment>cannae.battle.yaml
----------
carrhae.battle.yaml
----------
cynoscephalae.battle.yaml
----------
pydna.battle.yaml
----------
strasbourg.battle.yaml
----------
roman.period.yaml</extracomment>
        <translation>Roma</translation>
    </message>
    <message>
        <source>Hastati</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Hastados</translation>
    </message>
    <message>
        <source>Principes</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Príncipes</translation>
    </message>
    <message>
        <source>Triarii</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Triários</translation>
    </message>
    <message>
        <source>Velites</source>
        <extracomment>cannae.battle.yaml
----------
cynoscephalae.battle.yaml
----------
pydna.battle.yaml</extracomment>
        <translation>Vélites</translation>
    </message>
    <message>
        <source>Roman horse</source>
        <extracomment>cannae.battle.yaml
----------
pydna.battle.yaml
----------
strasbourg.battle.yaml</extracomment>
        <translation>Cavaleiros romanos</translation>
    </message>
    <message>
        <source>Allied horse</source>
        <extracomment>cannae.battle.yaml
----------
gaugamela.battle.yaml</extracomment>
        <translation>Cavaleiros aliados</translation>
    </message>
    <message>
        <source>The Roman horse by the river breaks before any of the legions do.</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>A cavalaria romana junto ao rio debanda antes de qualquer das legiões.</translation>
    </message>
    <message>
        <source>The Carthaginian center is driven back, and then the Africans strike the legions in the flank.</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>O centro cartaginês é empurrado para trás, e então os africanos atingem as legiões no flanco.</translation>
    </message>
    <message>
        <source>Double envelopment</source>
        <extracomment>carthage.tactic.yaml
----------
double-envelopment.tactic.yaml</extracomment>
        <translation>Duplo envolvimento</translation>
    </message>
    <message>
        <source>The center gives ground between two columns of Africans, while the heavy horse wins its wing and closes the ring from behind.</source>
        <extracomment>carthage.tactic.yaml</extracomment>
        <translation>O centro cede terreno entre duas colunas de africanos, enquanto a cavalaria pesada vence na sua ala e fecha o cerco por trás.</translation>
    </message>
    <message>
        <source>Use the numbers</source>
        <extracomment>rome-better.tactic.yaml</extracomment>
        <translation>Usar os números</translation>
    </message>
    <message>
        <source>Form as wide as the field allows, with foot on both wings to stop the horse, and keep the triarii back to guard the rear.</source>
        <extracomment>rome-better.tactic.yaml</extracomment>
        <translation>Forme tão largo quanto o campo permitir, com infantaria nas duas alas para deter a cavalaria, e deixe os triários guardando a retaguarda.</translation>
    </message>
    <message>
        <source>Weight in the center</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Peso no centro</translation>
    </message>
    <message>
        <source>Stand much deeper than usual and crush the enemy&apos;s center, while the horse buys time.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Forme com muito mais profundidade que de costume e esmague o centro inimigo, enquanto a cavalaria ganha tempo.</translation>
    </message>
    <message>
        <source>Carrhae, 53 BC</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Carras, 53 a.C.</translation>
    </message>
    <message>
        <source>Crassus has marched seven legions into open desert. Surena meets him with a quarter of the numbers, all mounted, and a train of camels loaded with spare arrows. The Romans expect the quivers to run dry.

The Roman numbers and the 1,000 cataphracts follow Plutarch. The number of horse archers, their supply of arrows and the length of the day are estimates. The battle ends at nightfall, before the retreat in which most of the Romans were lost.</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Crasso levou sete legiões ao deserto aberto. Surena o enfrenta com um quarto dos homens, todos montados, e uma caravana de camelos carregados de flechas de reserva. Os romanos esperam que as aljavas se esvaziem.

Os números romanos e os 1.000 catafractários seguem Plutarco. O número de arqueiros a cavalo, seu estoque de flechas e a duração do dia são estimativas. A batalha termina ao anoitecer, antes da retirada em que se perdeu a maioria dos romanos.</translation>
    </message>
    <message>
        <source>Parthia</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Pártia</translation>
    </message>
    <message>
        <source>Cataphracts</source>
        <extracomment>carrhae.battle.yaml
----------
strasbourg.battle.yaml
----------
types.yaml</extracomment>
        <translation>Catafractários</translation>
    </message>
    <message>
        <source>Legions</source>
        <extracomment>carrhae.battle.yaml
----------
pydna.battle.yaml
----------
strasbourg.battle.yaml</extracomment>
        <translation>Legionários</translation>
    </message>
    <message>
        <source>Cohorts of Publius</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Legionários de Públio</translation>
    </message>
    <message>
        <source>Light foot</source>
        <extracomment>carrhae.battle.yaml
----------
courtrai.battle.yaml
----------
strasbourg.battle.yaml</extracomment>
        <translation>Infantes leves</translation>
    </message>
    <message>
        <source>Archers of Publius</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Arqueiros de Públio</translation>
    </message>
    <message>
        <source>Horse of Publius</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Cavaleiros de Públio</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>carrhae.battle.yaml
----------
cynoscephalae.battle.yaml</extracomment>
        <translation>Ginetes</translation>
    </message>
    <message>
        <source>The cataphracts do not charge the legions in the first half hour.</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Os catafractários não investem contra as legiões na primeira meia hora.</translation>
    </message>
    <message>
        <source>The sortie of Publius is broken while the main body still stands.</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>A surtida de Públio é desbaratada enquanto o corpo principal ainda resiste.</translation>
    </message>
    <message>
        <source>Shoot, and never close</source>
        <extracomment>parthia.tactic.yaml</extracomment>
        <translation>Atirar sem se aproximar</translation>
    </message>
    <message>
        <source>Ride round the square and shoot. The cataphracts wait for whatever comes out of it.</source>
        <extracomment>parthia.tactic.yaml</extracomment>
        <translation>Cavalgue em volta do quadrado e atire. Os catafractários esperam o que sair dele.</translation>
    </message>
    <message>
        <source>The hollow square</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>O quadrado oco</translation>
    </message>
    <message>
        <source>Stand on all four sides until the arrows run out. When they do not, send Publius to force a fight.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Resista nos quatro lados até as flechas acabarem. Como não acabam, mande Públio forçar o combate.</translation>
    </message>
    <message>
        <source>Courtrai, 1302</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation>Courtrai, 1302</translation>
    </message>
    <message>
        <source>The militias of the Flemish towns stand with the river Lys behind them, and streams and soft ground in front. Against them rides the chivalry of France, which has never lost to townsmen on foot.

The totals are modern reckonings from town accounts and chronicles. The number of Flemish crossbowmen, both deployments and the map are estimates.</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation>As milícias das cidades flamengas têm o rio Lys às costas, e riachos e terreno mole à frente. Contra elas vem a cavalaria da França, que nunca perdeu para burgueses a pé.

Os totais são cálculos modernos, feitos com as contas das cidades e as crônicas. O número de besteiros flamengos, as duas formações e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Flanders</source>
        <extracomment>courtrai.battle.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Flandres</translation>
    </message>
    <message>
        <source>Town militia</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation>Milicianos</translation>
    </message>
    <message>
        <source>Knights</source>
        <extracomment>courtrai.battle.yaml
----------
hastings.battle.yaml
----------
types.yaml</extracomment>
        <translation>Cavaleiros</translation>
    </message>
    <message>
        <source>The knights charge the pikes, and fail to rout them.</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation>Os cavaleiros investem contra os piques e não conseguem desbaratá-los.</translation>
    </message>
    <message>
        <source>The knights break before their own foot does.</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation>Os cavaleiros debandam antes de sua própria infantaria.</translation>
    </message>
    <message>
        <source>Behind the streams</source>
        <extracomment>flanders.tactic.yaml</extracomment>
        <translation>Atrás dos riachos</translation>
    </message>
    <message>
        <source>Stand a little behind the water, so that the knights arrive slow and in disorder, then push them back into it.</source>
        <extracomment>flanders.tactic.yaml</extracomment>
        <translation>Fique um pouco atrás da água, para que os cavaleiros cheguem lentos e em desordem, e então empurre-os de volta para ela.</translation>
    </message>
    <message>
        <source>Make way for the knights</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation>Abram alas aos cavaleiros</translation>
    </message>
    <message>
        <source>Open with the foot, then call it back and decide the day on horseback.</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation>Comece com a infantaria, depois chame-a de volta e decida o dia a cavalo.</translation>
    </message>
    <message>
        <source>Crécy, 1346</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Crécy, 1346</translation>
    </message>
    <message>
        <source>Edward III has picked a hillside with both flanks covered, dug pits along its front and rested his men. The French come up late in the day, straight off the march, and attack one body at a time as they arrive.

The French men-at-arms and the Genoese follow the chronicles as modern writers read them. The English breakdown, the number of French foot, the times of arrival and the map are estimates.</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Eduardo III escolheu uma encosta com os dois flancos cobertos, cavou buracos à frente e descansou seus homens. Os franceses aparecem no fim do dia, direto da marcha, e atacam um corpo de cada vez, à medida que chegam.

Os homens de armas franceses e os genoveses seguem as crônicas, na leitura dos autores modernos. A composição inglesa, o número de infantes franceses, os horários de chegada e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Hobelars and mounted archers</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Hobelars e arqueiros montados</translation>
    </message>
    <message>
        <source>Genoese</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Genoveses</translation>
    </message>
    <message>
        <source>Alençon&apos;s knights</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Cavaleiros de Alençon</translation>
    </message>
    <message>
        <source>Lorraine&apos;s knights</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Cavaleiros da Lorena</translation>
    </message>
    <message>
        <source>The king&apos;s knights</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Cavaleiros do rei</translation>
    </message>
    <message>
        <source>Levies</source>
        <extracomment>crecy.battle.yaml
----------
gaugamela.battle.yaml
----------
issus.battle.yaml</extracomment>
        <translation>Recrutas</translation>
    </message>
    <message>
        <source>The Genoese lose the shooting match, and run before any melee.</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Os genoveses perdem a troca de tiros e fogem antes de qualquer corpo a corpo.</translation>
    </message>
    <message>
        <source>One charge after another fails, though some reach the English men-at-arms.</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Uma carga após outra fracassa, embora algumas alcancem os homens de armas ingleses.</translation>
    </message>
    <message>
        <source>Stand and shoot</source>
        <extracomment>england.tactic.yaml
----------
persia.tactic.yaml
----------
skirmishing.battle.yaml</extracomment>
        <translation>Parar e atirar</translation>
    </message>
    <message>
        <source>Shoot each attack as it climbs, and stop the survivors with men-at-arms on foot.</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation>Atire em cada ataque enquanto ele sobe, e detenha os sobreviventes com homens de armas a pé.</translation>
    </message>
    <message>
        <source>Wait for the army</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation>Esperar o exército</translation>
    </message>
    <message>
        <source>Rest until the foot is up, let it draw the arrows, and then charge with all the horse at once.</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation>Descanse até a infantaria chegar, deixe-a atrair as flechas, e então ataque com toda a cavalaria de uma vez.</translation>
    </message>
    <message>
        <source>Straight off the march</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation>Direto da marcha</translation>
    </message>
    <message>
        <source>Send the crossbowmen first, and then each body of horse as it comes up.</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation>Mande primeiro os besteiros, e depois cada corpo de cavalaria, à medida que chegar.</translation>
    </message>
    <message>
        <source>Cynoscephalae, 197 BC</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Cinoscéfalas, 197 a.C.</translation>
    </message>
    <message>
        <source>Two armies have blundered into each other in fog, on either side of a broken ridge. Philip has the crest, but only half of his pikemen are on it. The rest are still climbing the far slope in column of march.

The Macedonian numbers and the Roman total come from Polybius and Livy. The split of the Roman foot, the time at which the late pikemen come up, and the map are estimates.</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Dois exércitos toparam um com o outro na neblina, cada um de um lado de uma serra acidentada. Filipe domina a crista, mas só metade de seus piqueiros está nela. O resto ainda sobe a outra encosta em coluna de marcha.

Os números macedônios e o total romano vêm de Políbio e Tito Lívio. A divisão da infantaria romana, a hora em que chegam os piqueiros atrasados e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Left legion</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Legionários da esquerda</translation>
    </message>
    <message>
        <source>Right legion</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Legionários da direita</translation>
    </message>
    <message>
        <source>Aetolians</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Etólios</translation>
    </message>
    <message>
        <source>Elephants</source>
        <extracomment>cynoscephalae.battle.yaml
----------
gaugamela.battle.yaml
----------
hydaspes.battle.yaml
----------
pydna.battle.yaml
----------
types.yaml</extracomment>
        <translation>Elefantes</translation>
    </message>
    <message>
        <source>Macedon</source>
        <extracomment>cynoscephalae.battle.yaml
----------
gaugamela.battle.yaml
----------
hydaspes.battle.yaml
----------
issus.battle.yaml
----------
pydna.battle.yaml
----------
classical.period.yaml</extracomment>
        <translation>Macedônia</translation>
    </message>
    <message>
        <source>Right phalanx</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Falangistas da direita</translation>
    </message>
    <message>
        <source>Peltasts</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Peltastas</translation>
    </message>
    <message>
        <source>Left phalanx</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Falangistas da esquerda</translation>
    </message>
    <message>
        <source>Thracians</source>
        <extracomment>cynoscephalae.battle.yaml
----------
issus.battle.yaml</extracomment>
        <translation>Trácios</translation>
    </message>
    <message>
        <source>Illyrians</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Ilírios</translation>
    </message>
    <message>
        <source>Mercenaries</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Mercenários</translation>
    </message>
    <message>
        <source>The formed pikemen push the Roman left back.</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>Os piqueiros já formados fazem recuar a esquerda romana.</translation>
    </message>
    <message>
        <source>The unready Macedonian left breaks before the right does.</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>A esquerda macedônia, despreparada, debanda antes da direita.</translation>
    </message>
    <message>
        <source>Downhill at once</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>Morro abaixo, já</translation>
    </message>
    <message>
        <source>Charge with the wing that is ready, in double depth, and let the other form up behind the crest.</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>Ataque com a ala que está pronta, em profundidade dobrada, e deixe a outra se formar atrás da crista.</translation>
    </message>
    <message>
        <source>Hold left, strike right</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Segurar à esquerda, golpear à direita</translation>
    </message>
    <message>
        <source>Stand against the formed pikes, and send the elephants and the right legion at the wing that is not ready.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Resista aos piques já formados, e lance os elefantes e a legião da direita contra a ala que não está pronta.</translation>
    </message>
    <message>
        <source>Gaugamela, 331 BC</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Gaugamela, 331 a.C.</translation>
    </message>
    <message>
        <source>Darius has chosen a wide plain and had it cleared for his chariots. His line overlaps both of Alexander&apos;s wings. The Macedonian left must hold for as long as it takes the Companions to reach the Great King.

The Macedonian total, the chariots and the elephants come from ancient writers. Everything else about the Persian army, and the sizes of the Macedonian units, are estimates.</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Dario escolheu uma planície ampla e mandou limpá-la para seus carros. Sua linha ultrapassa as duas alas de Alexandre. A esquerda macedônia precisa resistir até os companheiros alcançarem o Grande Rei.

O total macedônio, os carros e os elefantes vêm dos autores antigos. Todo o resto sobre o exército persa e o tamanho das unidades macedônias são estimativas.</translation>
    </message>
    <message>
        <source>Companions</source>
        <extracomment>gaugamela.battle.yaml
----------
hydaspes.battle.yaml
----------
issus.battle.yaml</extracomment>
        <translation>Companheiros</translation>
    </message>
    <message>
        <source>Thessalians</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Tessálios</translation>
    </message>
    <message>
        <source>Hypaspists</source>
        <extracomment>gaugamela.battle.yaml
----------
hydaspes.battle.yaml
----------
issus.battle.yaml</extracomment>
        <translation>Hipaspistas</translation>
    </message>
    <message>
        <source>Phalanx</source>
        <extracomment>gaugamela.battle.yaml
----------
hydaspes.battle.yaml
----------
issus.battle.yaml
----------
pydna.battle.yaml</extracomment>
        <translation>Falangistas</translation>
    </message>
    <message>
        <source>Greek and Thracian foot</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Infantes gregos e trácios</translation>
    </message>
    <message>
        <source>Archers</source>
        <extracomment>gaugamela.battle.yaml
----------
hastings.battle.yaml
----------
hydaspes.battle.yaml
----------
issus.battle.yaml
----------
strasbourg.battle.yaml
----------
towton.battle.yaml
----------
types.yaml</extracomment>
        <translation>Arqueiros</translation>
    </message>
    <message>
        <source>Persia</source>
        <extracomment>gaugamela.battle.yaml
----------
issus.battle.yaml
----------
marathon.battle.yaml
----------
classical.period.yaml</extracomment>
        <translation>Pérsia</translation>
    </message>
    <message>
        <source>Royal kinsmen</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Parentes do rei</translation>
    </message>
    <message>
        <source>Royal guard</source>
        <extracomment>gaugamela.battle.yaml
----------
issus.battle.yaml</extracomment>
        <translation>Guardas reais</translation>
    </message>
    <message>
        <source>Greek mercenaries</source>
        <extracomment>gaugamela.battle.yaml
----------
issus.battle.yaml</extracomment>
        <translation>Mercenários gregos</translation>
    </message>
    <message>
        <source>Mardian archers</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Arqueiros mardos</translation>
    </message>
    <message>
        <source>Bactrian and Scythian horse</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Cavaleiros bactrianos e citas</translation>
    </message>
    <message>
        <source>Horse of the left</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Cavaleiros da esquerda</translation>
    </message>
    <message>
        <source>Horse of the center</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Cavaleiros do centro</translation>
    </message>
    <message>
        <source>Horse of Mazaeus</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Cavaleiros de Mazeu</translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>Carros falcados</translation>
    </message>
    <message>
        <source>Light troops shoot at the chariots, which are beaten off before any Macedonian heavy foot has run.</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>As tropas leves atiram nos carros, que são repelidos antes de qualquer fuga da infantaria pesada macedônia.</translation>
    </message>
    <message>
        <source>The Macedonian left is attacked, but does not break.</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>A esquerda macedônia é atacada, mas não debanda.</translation>
    </message>
    <message>
        <source>The wedge</source>
        <extracomment>macedon.tactic.yaml
----------
alamanni.tactic.yaml</extracomment>
        <translation>A cunha</translation>
    </message>
    <message>
        <source>Guard both flanks, screen the chariots with light troops, and drive the guards and the Companions at the Persian center.</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>Proteja os dois flancos, barre os carros com tropas leves, e lance os guardas e os companheiros contra o centro persa.</translation>
    </message>
    <message>
        <source>Chariots and both wings</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation>Carros e as duas alas</translation>
    </message>
    <message>
        <source>Break up the pikes with chariots, then wrap the horse round both ends of the shorter line.</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation>Desfaça os piques com os carros, e depois envolva com a cavalaria as duas pontas da linha mais curta.</translation>
    </message>
    <message>
        <source>The shield wall</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation>A parede de escudos</translation>
    </message>
    <message>
        <source>Hold the ridge on foot, and do not move.</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation>Defenda a crista a pé, e não se mexa.</translation>
    </message>
    <message>
        <source>Hastings, 1066</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Hastings, 1066</translation>
    </message>
    <message>
        <source>Harold has marched from one battle in the north to another in the south, and blocks the road to London from a ridge with woods on both sides. William has archers and horse, and the English have neither, but he must attack uphill and win before dark.

No count of either army or of the dead survives. The numbers here are the usual modern estimates, and the map is a sketch.</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Haroldo marchou de uma batalha no norte para outra no sul, e bloqueia a estrada de Londres do alto de uma crista com bosques dos dois lados. Guilherme tem arqueiros e cavalaria, e os ingleses não, mas precisa atacar morro acima e vencer antes de escurecer.

Não restou contagem dos exércitos nem dos mortos. Os números aqui são as estimativas modernas usuais, e o mapa é um esboço.</translation>
    </message>
    <message>
        <source>Normandy</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Normandia</translation>
    </message>
    <message>
        <source>Norman foot</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Infantes normandos</translation>
    </message>
    <message>
        <source>Housecarls</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Huscarls</translation>
    </message>
    <message>
        <source>Fyrd</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Homens do fyrd</translation>
    </message>
    <message>
        <source>The first attacks by foot and horse fail to break the shield wall.</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Os primeiros ataques de infantaria e cavalaria não rompem a parede de escudos.</translation>
    </message>
    <message>
        <source>English who chase downhill are caught by the knights.</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Os ingleses que descem o morro em perseguição são apanhados pelos cavaleiros.</translation>
    </message>
    <message>
        <source>Bows, foot, horse, and again</source>
        <extracomment>normandy.tactic.yaml</extracomment>
        <translation>Arcos, infantes, cavalos, e de novo</translation>
    </message>
    <message>
        <source>Attack in waves, and let the horse pretend to flee so as to draw the English off the ridge.</source>
        <extracomment>normandy.tactic.yaml</extracomment>
        <translation>Ataque em ondas, e faça a cavalaria fingir que foge, para tirar os ingleses da crista.</translation>
    </message>
    <message>
        <source>Leuctra, 371 BC</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Leuctra, 371 a.C.</translation>
    </message>
    <message>
        <source>Sparta has brought its allies into Boeotia, and nobody has beaten a full Spartan army in the open. Epaminondas packs the Thebans into one deep column opposite the Spartan king, and holds the rest of his line back.

The totals, the Sacred Band and the 700 Spartiates come from ancient writers. The other divisions of the hoplites and the map are estimates.</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Esparta trouxe seus aliados à Beócia, e ninguém jamais venceu um exército espartano completo em campo aberto. Epaminondas concentra os tebanos numa só coluna profunda diante do rei espartano, e mantém recuado o resto da linha.

Os totais, o Batalhão Sagrado e os 700 esparciatas vêm dos autores antigos. As outras divisões dos hoplitas e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Thebes</source>
        <extracomment>leuctra.battle.yaml
----------
classical.period.yaml</extracomment>
        <translation>Tebas</translation>
    </message>
    <message>
        <source>Sacred Band</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Homens do Batalhão Sagrado</translation>
    </message>
    <message>
        <source>Theban hoplites</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Hoplitas tebanos</translation>
    </message>
    <message>
        <source>Boeotian hoplites</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Hoplitas beócios</translation>
    </message>
    <message>
        <source>Theban horse</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Cavaleiros tebanos</translation>
    </message>
    <message>
        <source>Sparta</source>
        <extracomment>leuctra.battle.yaml
----------
mantinea.battle.yaml</extracomment>
        <translation>Esparta</translation>
    </message>
    <message>
        <source>Spartiates</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Esparciatas</translation>
    </message>
    <message>
        <source>Lacedaemonians</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Lacedemônios</translation>
    </message>
    <message>
        <source>Allied hoplites</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>Hoplitas aliados</translation>
    </message>
    <message>
        <source>Spartan horse</source>
        <extracomment>leuctra.battle.yaml
----------
mantinea.battle.yaml</extracomment>
        <translation>Cavaleiros espartanos</translation>
    </message>
    <message>
        <source>The Spartan horse is beaten before the hoplites meet.</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>A cavalaria espartana é batida antes do encontro dos hoplitas.</translation>
    </message>
    <message>
        <source>The Spartan right breaks before the allies do.</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>A direita espartana debanda antes dos aliados.</translation>
    </message>
    <message>
        <source>Reach round the left</source>
        <extracomment>sparta.tactic.yaml</extracomment>
        <translation>Contornar a esquerda</translation>
    </message>
    <message>
        <source>The horse screens the king&apos;s wing, which leads the advance. The allies follow with no great will.</source>
        <extracomment>sparta.tactic.yaml</extracomment>
        <translation>A cavalaria cobre a ala do rei, que lidera o avanço. Os aliados seguem sem muita vontade.</translation>
    </message>
    <message>
        <source>Oblique order</source>
        <extracomment>thebes.tactic.yaml
----------
oblique-order.tactic.yaml</extracomment>
        <translation>Ordem oblíqua</translation>
    </message>
    <message>
        <source>Clear the way with the horse, strike the king&apos;s wing with one deep column, and keep the rest out of the fight.</source>
        <extracomment>thebes.tactic.yaml</extracomment>
        <translation>Abra caminho com a cavalaria, golpeie a ala do rei com uma só coluna profunda, e deixe o resto fora da luta.</translation>
    </message>
    <message>
        <source>Strong wings, thin center</source>
        <extracomment>athens.tactic.yaml</extracomment>
        <translation>Alas fortes, centro fino</translation>
    </message>
    <message>
        <source>Match the enemy&apos;s width by thinning the center, run through the arrows, win on both wings and turn inwards.</source>
        <extracomment>athens.tactic.yaml</extracomment>
        <translation>Iguale a largura do inimigo afinando o centro, atravesse as flechas correndo, vença nas duas alas e volte-se para dentro.</translation>
    </message>
    <message>
        <source>Marathon, 490 BC</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Maratona, 490 a.C.</translation>
    </message>
    <message>
        <source>A Persian force has landed on the plain of Marathon, between the hills and the sea. The Athenians have no horse and no bows, and must cross a mile of open ground to reach an enemy who has plenty of the latter.

The Greek numbers come from ancient writers. The Persian total is a guess within a wide range, and its split into spears and bows, the frontage and the map are estimates.</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Uma força persa desembarcou na planície de Maratona, entre os montes e o mar. Os atenienses não têm cavalaria nem arcos, e precisam cruzar um quilômetro e meio de campo aberto até um inimigo que tem arcos de sobra.

Os números gregos vêm dos autores antigos. O total persa é um palpite dentro de uma faixa ampla, e sua divisão em lanças e arcos, a largura da frente e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Athens</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Atenas</translation>
    </message>
    <message>
        <source>Athenian hoplites</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Hoplitas atenienses</translation>
    </message>
    <message>
        <source>Plataean hoplites</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Hoplitas plateenses</translation>
    </message>
    <message>
        <source>Persian and Saka spears</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Lanceiros persas e sacas</translation>
    </message>
    <message>
        <source>Persian and Saka bows</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Arqueiros persas e sacas</translation>
    </message>
    <message>
        <source>Subject spears</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Lanceiros vassalos</translation>
    </message>
    <message>
        <source>Subject bows</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Arqueiros vassalos</translation>
    </message>
    <message>
        <source>Both Persian wings run before the Persian center does.</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>As duas alas persas fogem antes do centro persa.</translation>
    </message>
    <message>
        <source>Both Greek wings turn on the Persian center, which then breaks.</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>As duas alas gregas se voltam contra o centro persa, que então debanda.</translation>
    </message>
    <message>
        <source>The best on the wings</source>
        <extracomment>persia-better.tactic.yaml</extracomment>
        <translation>Os melhores nas alas</translation>
    </message>
    <message>
        <source>Put the Persians opposite the strong Greek wings, the subjects opposite the thin center, and every bow in front.</source>
        <extracomment>persia-better.tactic.yaml</extracomment>
        <translation>Ponha os persas diante das fortes alas gregas, os vassalos diante do centro fino, e todos os arcos à frente.</translation>
    </message>
    <message>
        <source>Receive the attack behind a screen of spears, with the best troops in the middle.</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation>Receba o ataque atrás de uma cortina de lanças, com as melhores tropas no meio.</translation>
    </message>
    <message>
        <source>Sigismund&apos;s advice</source>
        <extracomment>crusaders-better.tactic.yaml</extracomment>
        <translation>O conselho de Sigismundo</translation>
    </message>
    <message>
        <source>Keep the army together. The foot takes the stakes and the archers, and the horse guards its flanks and waits for the reserve.</source>
        <extracomment>crusaders-better.tactic.yaml</extracomment>
        <translation>Mantenha o exército unido. A infantaria cuida das estacas e dos arqueiros, e a cavalaria guarda seus flancos e espera a reserva.</translation>
    </message>
    <message>
        <source>The French go first</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation>Os franceses primeiro</translation>
    </message>
    <message>
        <source>The French charge at once. The main body follows too far behind to help, and its wings have no heart for the fight.</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation>Os franceses atacam de imediato. O corpo principal vem longe demais para ajudar, e suas alas não têm ânimo para a luta.</translation>
    </message>
    <message>
        <source>Nicopolis, 1396</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Nicópolis, 1396</translation>
    </message>
    <message>
        <source>Ottomans</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Império Otomano</translation>
    </message>
    <message>
        <source>Akinjis</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Akincis</translation>
    </message>
    <message>
        <source>Foot archers</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Arqueiros a pé</translation>
    </message>
    <message>
        <source>Sipahis</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Cavaleiros sipahis</translation>
    </message>
    <message>
        <source>Household horse</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Cavaleiros do sultão</translation>
    </message>
    <message>
        <source>Serbian knights</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Cavaleiros sérvios</translation>
    </message>
    <message>
        <source>French knights</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Cavaleiros franceses</translation>
    </message>
    <message>
        <source>Sigismund&apos;s horse</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Cavaleiros de Sigismundo</translation>
    </message>
    <message>
        <source>Foot</source>
        <extracomment>dorylaeum.battle.yaml
----------
nicopolis.battle.yaml</extracomment>
        <translation>Infantes</translation>
    </message>
    <message>
        <source>Wallachians</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Valáquios</translation>
    </message>
    <message>
        <source>Transylvanians</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Transilvanos</translation>
    </message>
    <message>
        <source>The French charge routs some of the first Ottoman troops that it meets.</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>A carga francesa desbarata parte das primeiras tropas otomanas que encontra.</translation>
    </message>
    <message>
        <source>The Ottoman horse breaks the French before the main body has struck a blow.</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>A cavalaria otomana desbarata os franceses antes que o corpo principal dê um só golpe.</translation>
    </message>
    <message>
        <source>Stakes, arrows and a reserve</source>
        <extracomment>ottomans.tactic.yaml</extracomment>
        <translation>Estacas, flechas e uma reserva</translation>
    </message>
    <message>
        <source>Draw the knights onto the stakes and the bows, and meet them with fresh horse when they are spent.</source>
        <extracomment>ottomans.tactic.yaml</extracomment>
        <translation>Atraia os cavaleiros para as estacas e os arcos, e receba-os com cavalaria descansada quando estiverem exaustos.</translation>
    </message>
    <message>
        <source>The center steps forward and then gives ground, and both wings close in on whoever follows it.</source>
        <extracomment>double-envelopment.tactic.yaml</extracomment>
        <translation>O centro se adianta e depois cede terreno, e as duas alas se fecham sobre quem o seguir.</translation>
    </message>
    <message>
        <source>Hammer and anvil</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation>Martelo e bigorna</translation>
    </message>
    <message>
        <source>Horns of the bull</source>
        <extracomment>horns.tactic.yaml</extracomment>
        <translation>Chifres do touro</translation>
    </message>
    <message>
        <source>The horse sweeps round both ends at once, and the foot follows straight up the middle.</source>
        <extracomment>horns.tactic.yaml</extracomment>
        <translation>A cavalaria contorna as duas pontas de uma vez, e a infantaria segue reto pelo meio.</translation>
    </message>
    <message>
        <source>The best troops strike one end of the enemy in depth, while the rest hang back out of reach.</source>
        <extracomment>oblique-order.tactic.yaml</extracomment>
        <translation>As melhores tropas golpeiam em profundidade uma ponta do inimigo, enquanto o resto fica para trás, fora de alcance.</translation>
    </message>
    <message>
        <source>Shield wall</source>
        <extracomment>shield-wall.tactic.yaml</extracomment>
        <translation>Parede de escudos</translation>
    </message>
    <message>
        <source>Stand in one long line with the bows behind it, and keep the horse back for whatever gets round.</source>
        <extracomment>shield-wall.tactic.yaml</extracomment>
        <translation>Forme uma só linha longa com os arcos atrás, e guarde a cavalaria para o que conseguir contorná-la.</translation>
    </message>
    <message>
        <source>Shoot and give way</source>
        <extracomment>solution.tactic.yaml
----------
shoot-and-give-way.tactic.yaml</extracomment>
        <translation>Atirar e ceder</translation>
    </message>
    <message>
        <source>Wear the enemy down with every missile, and close only when they are spent.</source>
        <extracomment>shoot-and-give-way.tactic.yaml</extracomment>
        <translation>Desgaste o inimigo com todos os projéteis, e só se aproxime quando acabarem.</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <extracomment>macedon.tactic.yaml
----------
straight-ahead.tactic.yaml</extracomment>
        <translation>Sempre em frente</translation>
    </message>
    <message>
        <source>Skirmishers open, the first line wears the enemy out, and a fresh second line finishes the work.</source>
        <extracomment>three-lines.tactic.yaml</extracomment>
        <translation>Os escaramuçadores abrem a luta, a primeira linha cansa o inimigo, e uma segunda, descansada, termina o serviço.</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Grama</translation>
    </message>
    <message>
        <source>Woods</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Mud or marsh</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Lama ou brejo</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Solo irregular</translation>
    </message>
    <message>
        <source>Stakes</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Estacas</translation>
    </message>
    <message>
        <source>River or ditch</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Rio ou fosso</translation>
    </message>
    <message>
        <source>Road or bridge</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Estrada ou ponte</translation>
    </message>
    <message>
        <source>Deep water</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Água funda</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>terrain.yaml</extracomment>
        <translation>Montanha</translation>
    </message>
    <message>
        <source>Levy spearmen</source>
        <extracomment>types.yaml</extracomment>
        <translation>Lanceiros recrutas</translation>
    </message>
    <message>
        <source>Hoplites</source>
        <extracomment>types.yaml</extracomment>
        <translation>Hoplitas</translation>
    </message>
    <message>
        <source>Pikemen</source>
        <extracomment>types.yaml</extracomment>
        <translation>Piqueiros</translation>
    </message>
    <message>
        <source>Swordsmen</source>
        <extracomment>hydaspes.battle.yaml
----------
types.yaml</extracomment>
        <translation>Espadachins</translation>
    </message>
    <message>
        <source>Legionaries</source>
        <extracomment>types.yaml</extracomment>
        <translation>Legionários</translation>
    </message>
    <message>
        <source>Warband</source>
        <extracomment>types.yaml</extracomment>
        <translation>Guerreiros</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <extracomment>types.yaml</extracomment>
        <translation>Escaramuçadores</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <extracomment>types.yaml</extracomment>
        <translation>Ginetes leves</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <extracomment>types.yaml</extracomment>
        <translation>Ginetes pesados</translation>
    </message>
    <message>
        <source>Javelin cavalry</source>
        <extracomment>types.yaml</extracomment>
        <translation>Ginetes com dardos</translation>
    </message>
    <message>
        <source>Chariots</source>
        <extracomment>hydaspes.battle.yaml
----------
types.yaml</extracomment>
        <translation>Carros de guerra</translation>
    </message>
    <message>
        <source>Ballistae</source>
        <extracomment>types.yaml</extracomment>
        <translation>Balistários</translation>
    </message>
    <message>
        <source>Catapults</source>
        <extracomment>types.yaml</extracomment>
        <translation>Onagros</translation>
    </message>
    <message>
        <source>Knife</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Faca</translation>
    </message>
    <message>
        <source>Sidearm</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Arma secundária</translation>
    </message>
    <message>
        <source>Maul and hatchet</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Malho e machadinha</translation>
    </message>
    <message>
        <source>Sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Short sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Espada curta</translation>
    </message>
    <message>
        <source>Spear</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Lança</translation>
    </message>
    <message>
        <source>Pike</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Pique</translation>
    </message>
    <message>
        <source>Poleaxe</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Acha de armas</translation>
    </message>
    <message>
        <source>Lance and sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Lança e espada</translation>
    </message>
    <message>
        <source>Rider&apos;s spear or sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Lança ou espada de ginete</translation>
    </message>
    <message>
        <source>Scythed wheels</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Rodas com foices</translation>
    </message>
    <message>
        <source>Tusks and feet</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Presas e patas</translation>
    </message>
    <message>
        <source>Javelin</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>Pilum</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Pilo</translation>
    </message>
    <message>
        <source>Sling</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Funda</translation>
    </message>
    <message>
        <source>Bow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Composite bow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Arco composto</translation>
    </message>
    <message>
        <source>Longbow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Arco longo</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Besta</translation>
    </message>
    <message>
        <source>Ballista</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Balista</translation>
    </message>
    <message>
        <source>Catapult</source>
        <extracomment>weapons.yaml</extracomment>
        <translation>Catapulta</translation>
    </message>
    <message>
        <source>The wrong end of the line</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>A ponta errada da linha</translation>
    </message>
    <message>
        <source>You have men-at-arms in plate and a raw warband. Red has knights and some poor levies. Watch which of your troops the knights charge, and what your best men are doing meanwhile.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>Você tem homens de armas com armadura de placas e guerreiros novatos. O Vermelho tem cavaleiros e uns pobres recrutas. Veja quais das suas tropas os cavaleiros atacam, e o que seus melhores homens fazem enquanto isso.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>Graus</translation>
    </message>
    <message>
        <source>The knights charge your left, where the warband stands. Who could stop them?</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>Os cavaleiros atacam sua esquerda, onde estão os guerreiros. Quem poderia detê-los?</translation>
    </message>
    <message>
        <source>Ranks decide who stands where. Give the highest ranks to the slots where the fighting will be hardest.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>Os graus decidem quem fica onde. Dê os graus mais altos às vagas onde a luta será mais dura.</translation>
    </message>
    <message>
        <source>Steel on the right</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>Aço à direita</translation>
    </message>
    <message>
        <source>Knights first</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>Cavaleiros primeiro</translation>
    </message>
    <message>
        <source>Steel on the left</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation>Aço à esquerda</translation>
    </message>
    <message>
        <source>Too eager by half</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Pressa demais</translation>
    </message>
    <message>
        <source>Red’s swordsmen are marching on your levies, who cannot beat them alone. Your cavalry could tip the fight, but it charges at once. Watch it fight far from any help, and see what then becomes of the levies.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Os espadachins do Vermelho marcham contra seus recrutas, que não podem vencê-los sozinhos. Sua cavalaria poderia decidir a luta, mas ataca de imediato. Veja-a lutar longe de qualquer ajuda, e o que acontece depois com os recrutas.</translation>
    </message>
    <message>
        <source>Events</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Your riders have the right order at the wrong time. Let Red’s swordsmen come to you first.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Seus ginetes têm a ordem certa na hora errada. Deixe primeiro os espadachins do Vermelho virem até você.</translation>
    </message>
    <message>
        <source>Each rule waits for its event, and until then the line defends. Which event tells you that the swordsmen are busy?</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Cada regra espera seu evento, e até lá a linha se defende. Qual evento avisa que os espadachins estão ocupados?</translation>
    </message>
    <message>
        <source>An event says when an order begins. The same charge that fails alone can win once the enemy is busy fighting.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Um evento diz quando uma ordem começa. A mesma carga que fracassa sozinha pode vencer se o inimigo já estiver ocupado lutando.</translation>
    </message>
    <message>
        <source>Charge at once</source>
        <extracomment>france.tactic.yaml
----------
events.battle.yaml</extracomment>
        <translation>Atacar já</translation>
    </message>
    <message>
        <source>Swords ahead, pikes at home</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Espadas à frente, piques em casa</translation>
    </message>
    <message>
        <source>Wait for the clash</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation>Esperar o choque</translation>
    </message>
    <message>
        <source>A hedge of pikes</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Uma cerca de piques</translation>
    </message>
    <message>
        <source>Red’s pikemen are advancing in one long line. Your spearmen will meet them, and then your knights will charge. Watch which side of the pikes the knights run into.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Os piqueiros do Vermelho avançam numa só linha longa. Seus lanceiros vão enfrentá-los, e então seus cavaleiros atacarão. Veja contra que lado dos piques os cavaleiros se chocam.</translation>
    </message>
    <message>
        <source>Flanks</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Flancos</translation>
    </message>
    <message>
        <source>Pikes are strong in front and slow to turn. Your knights are fast.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Os piques são fortes de frente e lentos para virar. Seus cavaleiros são rápidos.</translation>
    </message>
    <message>
        <source>“Melee attack” goes straight at the enemy. “Flank attack” goes round the end of their line first.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>“Atacar de perto” vai direto ao inimigo. “Flanquear” contorna antes a ponta da linha dele.</translation>
    </message>
    <message>
        <source>Troops who are fighting in front cannot turn to meet a blow from the side. Hold them with your infantry, and send your riders round.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Tropas que lutam de frente não podem se virar para um golpe vindo do lado. Prenda-as com a infantaria, e mande a cavalaria dar a volta.</translation>
    </message>
    <message>
        <source>Straight at them</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Direto neles</translation>
    </message>
    <message>
        <source>Pikes forward</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Piques, avante</translation>
    </message>
    <message>
        <source>Round the ends</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation>Pelas pontas</translation>
    </message>
    <message>
        <source>Catch us if you can</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Peguem-nos se puderem</translation>
    </message>
    <message>
        <source>A wild warband is coming for your horse archers. They are fine shots and much faster than any man on foot. Watch what they do when the warband reaches them.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Guerreiros ferozes vêm atrás dos seus arqueiros a cavalo, que atiram bem e são muito mais rápidos que qualquer homem a pé. Veja o que eles fazem quando os guerreiros os alcançam.</translation>
    </message>
    <message>
        <source>Skirmishing</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Escaramuça</translation>
    </message>
    <message>
        <source>Horse archers cannot shoot while they fight hand to hand. Why let themselves be caught?</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Arqueiros a cavalo não atiram enquanto lutam corpo a corpo. Por que se deixar alcançar?</translation>
    </message>
    <message>
        <source>With “Ranged attack”, troops stand and shoot. With “Skirmish”, they shoot and give way as the enemy comes near.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Com “Atacar de longe”, as tropas param e atiram. Com “Escaramuçar”, atiram e se afastam quando o inimigo chega perto.</translation>
    </message>
    <message>
        <source>Skirmishers give up ground and keep shooting. Use them to wear down an enemy who is too slow to catch them.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Quem escaramuça cede terreno e continua atirando. Use isso para desgastar um inimigo lento demais para alcançar suas tropas.</translation>
    </message>
    <message>
        <source>Rush them</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Para cima deles</translation>
    </message>
    <message>
        <source>Nobody to spare</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Ninguém de sobra</translation>
    </message>
    <message>
        <source>Your men-at-arms are far better than Red’s levies, and every one of them stands in the front line. But Red has riders too. Watch the left end of your line, and see who comes to help it.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Seus homens de armas são muito melhores que os recrutas do Vermelho, e estão todos na linha de frente. Mas o Vermelho também tem cavalaria. Observe a ponta esquerda da sua linha, e veja quem vem socorrê-la.</translation>
    </message>
    <message>
        <source>Reserves</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>The riders strike the end of your line, and nobody stands behind it. Does everyone need to be in front?</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>A cavalaria atinge a ponta da sua linha, e não há ninguém atrás dela. Todos precisam estar na frente?</translation>
    </message>
    <message>
        <source>Keep some troops back. A second line shares your soldiers with the first, and is free to meet whatever comes round the side.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Guarde algumas tropas. Uma segunda linha divide os soldados com a primeira, e fica livre para enfrentar o que vier pelo lado.</translation>
    </message>
    <message>
        <source>A reserve is not wasted. A shorter line with troops behind it can survive a blow that breaks a long, thin one.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Reserva não é desperdício. Uma linha mais curta, com tropas atrás, resiste a um golpe que rompe uma linha longa e fina.</translation>
    </message>
    <message>
        <source>One long line</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Uma linha longa</translation>
    </message>
    <message>
        <source>Riders round the end</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Cavalaria pela ponta</translation>
    </message>
    <message>
        <source>A line in reserve</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation>Uma linha de reserva</translation>
    </message>
    <message>
        <source>King of the hill</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>O rei da colina</translation>
    </message>
    <message>
        <source>Your swordsmen wait at the foot of a steep hill. Red’s veteran warband will soon cross the valley beyond it. Watch who stands higher when the two lines meet.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>Seus espadachins esperam ao pé de uma colina íngreme. Os guerreiros veteranos do Vermelho logo cruzarão o vale do outro lado. Veja quem está mais alto quando as duas linhas se encontram.</translation>
    </message>
    <message>
        <source>Ground</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>The higher side hits harder. You are much nearer to the hill than Red is.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>Quem está mais alto bate mais forte. Você está muito mais perto da colina que o Vermelho.</translation>
    </message>
    <message>
        <source>“Melee attack” would take you over the hill and down into the valley. “Advance” goes a set distance, and then defends.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>“Atacar de perto” faria você passar da colina e descer ao vale. “Avançar” percorre uma distância definida, e depois defende.</translation>
    </message>
    <message>
        <source>Choose where the fight happens. Reach the high ground first, stop there, and let the enemy do the climbing.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>Escolha onde a luta acontece. Chegue primeiro ao terreno alto, pare ali, e deixe a subida para o inimigo.</translation>
    </message>
    <message>
        <source>Wait at the foot</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>Esperar no sopé</translation>
    </message>
    <message>
        <source>Over the hills</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>Por cima das colinas</translation>
    </message>
    <message>
        <source>Take the hill</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation>Tomar a colina</translation>
    </message>
    <message>
        <source>Pikemen beat knights from the front</source>
        <extracomment>shipped.expectations.yaml</extracomment>
        <translation>Piqueiros vencem cavaleiros de frente</translation>
    </message>
    <message>
        <source>Knights ride down archers in the open</source>
        <extracomment>shipped.expectations.yaml</extracomment>
        <translation>Cavaleiros atropelam arqueiros em campo aberto</translation>
    </message>
    <message>
        <source>Elephants rout heavy cavalry</source>
        <extracomment>shipped.expectations.yaml</extracomment>
        <translation>Elefantes desbaratam ginetes pesados</translation>
    </message>
    <message>
        <source>Swordsmen beat knights in woods</source>
        <extracomment>shipped.expectations.yaml</extracomment>
        <translation>Espadachins vencem cavaleiros no bosque</translation>
    </message>
    <message>
        <source>The version of the file format; 1 if left out.</source>
        <extracomment>The key format</extracomment>
        <translation>A versão do formato do arquivo; 1, se omitida.</translation>
    </message>
    <message>
        <source>The kinds of harm.</source>
        <extracomment>The key damage_types</extracomment>
        <translation>Os tipos de dano.</translation>
    </message>
    <message>
        <source>Shown to players.</source>
        <extracomment>The key name</extracomment>
        <translation>Exibido aos jogadores.</translation>
    </message>
    <message>
        <source>The kinds of protection.</source>
        <extracomment>The key armour</extracomment>
        <translation>Os tipos de proteção.</translation>
    </message>
    <message>
        <source>The share of harm that it stops, by damage type.</source>
        <extracomment>The key resists</extracomment>
        <translation>A parcela do dano que ela detém, por tipo de dano.</translation>
    </message>
    <message>
        <source>The share that it stops of any other damage type.</source>
        <extracomment>The key otherwise</extracomment>
        <translation>A parcela que ela detém de qualquer outro tipo de dano.</translation>
    </message>
    <message>
        <source>Multiplies tiredness, and slows flight on foot.</source>
        <extracomment>The key burden</extracomment>
        <translation>Multiplica o cansaço, e torna mais lenta a fuga a pé.</translation>
    </message>
    <message>
        <source>Melee and missile weapons.</source>
        <extracomment>The key weapons</extracomment>
        <translation>Armas de corpo a corpo e de tiro.</translation>
    </message>
    <message>
        <source>Unarmoured men killed: by one fighter in a minute of melee, or by one shot at close range.</source>
        <extracomment>The key lethality</extracomment>
        <translation>Homens sem armadura mortos: por um combatente em um minuto de corpo a corpo, ou por um tiro de perto.</translation>
    </message>
    <message>
        <source>The share of a mounted charge on the front that steady ranks turn back.</source>
        <extracomment>The key brace</extracomment>
        <translation>A parcela de uma carga montada frontal que fileiras firmes repelem.</translation>
    </message>
    <message>
        <source>Makes it a missile weapon. Measured between the blocks&apos; edges.</source>
        <extracomment>The key range_m</extracomment>
        <translation>Faz dela uma arma de tiro. Medido entre as bordas dos blocos.</translation>
    </message>
    <message>
        <source>The rate that one shooter keeps up.</source>
        <extracomment>The key shots_per_minute</extracomment>
        <translation>A cadência que um atirador mantém.</translation>
    </message>
    <message>
        <source>The shots that each shooter carries.</source>
        <extracomment>The key ammunition</extracomment>
        <translation>Os tiros que cada atirador leva.</translation>
    </message>
    <message>
        <source>It can shoot over other troops.</source>
        <extracomment>The key overhead</extracomment>
        <translation>Pode atirar por cima de outras tropas.</translation>
    </message>
    <message>
        <source>Which of a terrain&apos;s three sets of effects applies.</source>
        <extracomment>The key mobility</extracomment>
        <translation>Qual dos três conjuntos de efeitos de um terreno se aplica.</translation>
    </message>
    <message>
        <source>Points for a hundred trained soldiers.</source>
        <extracomment>The key cost</extracomment>
        <translation>Pontos por cem soldados treinados.</translation>
    </message>
    <message>
        <source>The most soldiers in a block.</source>
        <extracomment>The key block_size</extracomment>
        <translation>O máximo de soldados em um bloco.</translation>
    </message>
    <message>
        <source>How many of a block can fight at once.</source>
        <extracomment>The key front</extracomment>
        <translation>Quantos de um bloco podem lutar ao mesmo tempo.</translation>
    </message>
    <message>
        <source>What it fights with.</source>
        <extracomment>The key melee_weapon</extracomment>
        <translation>A arma com que luta.</translation>
    </message>
    <message>
        <source>What it shoots with.</source>
        <extracomment>The key missile_weapon</extracomment>
        <translation>A arma com que atira.</translation>
    </message>
    <message>
        <source>What it wears, shield included.</source>
        <extracomment>The key armour</extracomment>
        <translation>O que veste, incluindo o escudo.</translation>
    </message>
    <message>
        <source>Multiplies its blows in melee.</source>
        <extracomment>The key skill</extracomment>
        <translation>Multiplica seus golpes no corpo a corpo.</translation>
    </message>
    <message>
        <source>Divides every loss of cohesion.</source>
        <extracomment>The key steadiness</extracomment>
        <translation>Divide toda perda de coesão.</translation>
    </message>
    <message>
        <source>The force of its charge; 1 is heavy horse at the gallop.</source>
        <extracomment>The key charge</extracomment>
        <translation>O impacto da sua carga; 1 é cavalaria pesada a galope.</translation>
    </message>
    <message>
        <source>Multiplies its losses to missiles.</source>
        <extracomment>The key target_size
----------
The key missiles</extracomment>
        <translation>Multiplica suas baixas por projéteis.</translation>
    </message>
    <message>
        <source>Its speed in line.</source>
        <extracomment>The key walk_mps</extracomment>
        <translation>Sua velocidade em linha.</translation>
    </message>
    <message>
        <source>Its speed when it hurries, skirmishes or pursues.</source>
        <extracomment>The key run_mps</extracomment>
        <translation>Sua velocidade quando se apressa, escaramuça ou persegue.</translation>
    </message>
    <message>
        <source>Its speed in the last seconds of an attack.</source>
        <extracomment>The key charge_mps</extracomment>
        <translation>Sua velocidade nos últimos segundos de um ataque.</translation>
    </message>
    <message>
        <source>How fast it wheels.</source>
        <extracomment>The key turn_deg_s</extracomment>
        <translation>A rapidez com que gira.</translation>
    </message>
    <message>
        <source>Multiplies what bad ground does to its footing and cohesion.</source>
        <extracomment>The key rough_ground</extracomment>
        <translation>Multiplica o efeito do terreno ruim sobre seu apoio e sua coesão.</translation>
    </message>
    <message>
        <source>Spears and stakes can turn its charge back.</source>
        <extracomment>The key mounted</extracomment>
        <translation>Lanças e estacas podem repelir sua carga.</translation>
    </message>
    <message>
        <source>It need not halt to shoot.</source>
        <extracomment>The key shoots_moving</extracomment>
        <translation>Não precisa parar para atirar.</translation>
    </message>
    <message>
        <source>The kinds of ground.</source>
        <extracomment>The key terrain</extracomment>
        <translation>Os tipos de terreno.</translation>
    </message>
    <message>
        <source>How the map draws it.</source>
        <extracomment>The key look</extracomment>
        <translation>Como o mapa o desenha.</translation>
    </message>
    <message>
        <source>If false, nobody can enter it.</source>
        <extracomment>The key passable</extracomment>
        <translation>Se for false, ninguém pode entrar nele.</translation>
    </message>
    <message>
        <source>The share of missiles that it stops for troops inside.</source>
        <extracomment>The key cover</extracomment>
        <translation>A parcela dos projéteis de que ele protege as tropas em seu interior.</translation>
    </message>
    <message>
        <source>How far into or through it shooters can see.</source>
        <extracomment>The key sight_m</extracomment>
        <translation>Até onde os atiradores enxergam dentro ou através dele.</translation>
    </message>
    <message>
        <source>What it does to troops of this mobility.</source>
        <extracomment>The key foot
----------
The key horse
----------
The key wheels</extracomment>
        <translation>O que ele faz às tropas com esta mobilidade.</translation>
    </message>
    <message>
        <source>Multiplies speed. 0 bars the way.</source>
        <extracomment>The key speed</extracomment>
        <translation>Multiplica a velocidade. 0 barra a passagem.</translation>
    </message>
    <message>
        <source>Multiplies tiredness from moving and fighting.</source>
        <extracomment>The key tiring</extracomment>
        <translation>Multiplica o cansaço de se mover e lutar.</translation>
    </message>
    <message>
        <source>The cohesion that formed troops lose in crossing 100 m.</source>
        <extracomment>The key disorder</extracomment>
        <translation>A coesão que tropas em formação perdem ao atravessar 100 m.</translation>
    </message>
    <message>
        <source>Multiplies the blows, guard and brace of troops that stand on it.</source>
        <extracomment>The key footing</extracomment>
        <translation>Multiplica os golpes, o guard e o brace das tropas que estão nele.</translation>
    </message>
    <message>
        <source>Multiplies the force of a charge from or into it.</source>
        <extracomment>The key charge</extracomment>
        <translation>Multiplica o impacto de uma carga que parte dele ou entra nele.</translation>
    </message>
    <message>
        <source>The numbers in the battle&apos;s formulas.</source>
        <extracomment>The key combat</extracomment>
        <translation>Os números das fórmulas da batalha.</translation>
    </message>
    <message>
        <source>The ground of a field without a map.</source>
        <extracomment>The key open_ground</extracomment>
        <translation>O terreno de um campo sem mapa.</translation>
    </message>
    <message>
        <source>The ground in front of a block that has planted stakes.</source>
        <extracomment>The key stakes_ground</extracomment>
        <translation>O terreno à frente de um bloco que fincou estacas.</translation>
    </message>
    <message>
        <source>What experience does.</source>
        <extracomment>The key experience</extracomment>
        <translation>O que a experiência faz.</translation>
    </message>
    <message>
        <source>The chance of chasing an enemy that flees from close by, against orders.</source>
        <extracomment>The key rashness</extracomment>
        <translation>A chance de perseguir, contra as ordens, um inimigo que foge ali perto.</translation>
    </message>
    <message>
        <source>Multiplies the cost in points.</source>
        <extracomment>The key cost</extracomment>
        <translation>Multiplica o custo em pontos.</translation>
    </message>
    <message>
        <source>Multiplies melee losses from an enemy on this face.</source>
        <extracomment>The key losses_taken</extracomment>
        <translation>Multiplica as baixas no corpo a corpo causadas por um inimigo nesta face.</translation>
    </message>
    <message>
        <source>Multiplies the blows struck back from this face.</source>
        <extracomment>The key losses_given</extracomment>
        <translation>Multiplica os golpes revidados por esta face.</translation>
    </message>
    <message>
        <source>Multiplies losses to missiles from this side.</source>
        <extracomment>The key missiles</extracomment>
        <translation>Multiplica as baixas por projéteis vindos deste lado.</translation>
    </message>
    <message>
        <source>Multiplies the force of a charge on this face.</source>
        <extracomment>The key shock</extracomment>
        <translation>Multiplica o impacto de uma carga nesta face.</translation>
    </message>
    <message>
        <source>How orders are carried out.</source>
        <extracomment>The key orders</extracomment>
        <translation>Como as ordens são cumpridas.</translation>
    </message>
    <message>
        <source>A block leaves its line when its charge would reach the target in this time.</source>
        <extracomment>The key last_stretch_s</extracomment>
        <translation>Um bloco deixa sua linha quando sua carga alcançaria o alvo neste tempo.</translation>
    </message>
    <message>
        <source>How far defenders step from their post to help a neighbour.</source>
        <extracomment>The key defend_reach_m</extracomment>
        <translation>Quanto os defensores se afastam do posto para ajudar um vizinho.</translation>
    </message>
    <message>
        <source>How far outside the end of the enemy&apos;s line flankers pass.</source>
        <extracomment>The key flank_room_m</extracomment>
        <translation>A que distância da ponta da linha inimiga passa quem flanqueia.</translation>
    </message>
    <message>
        <source>The share of walking speed at which a line gives ground by order.</source>
        <extracomment>The key fall_back_speed</extracomment>
        <translation>A parcela da velocidade de marcha com que uma linha cede terreno por ordem.</translation>
    </message>
    <message>
        <source>How long rash troops chase before they heed their orders again.</source>
        <extracomment>The key chase_s</extracomment>
        <translation>Por quanto tempo tropas afoitas perseguem antes de voltar a obedecer às ordens.</translation>
    </message>
    <message>
        <source>Attackers give up on fugitives that are faster and this far ahead.</source>
        <extracomment>The key pursue_m</extracomment>
        <translation>Os atacantes desistem de fugitivos mais rápidos que tenham esta dianteira.</translation>
    </message>
    <message>
        <source>Hidden troops are seen from this close.</source>
        <extracomment>The key hidden_m</extracomment>
        <translation>Tropas ocultas são vistas a esta distância.</translation>
    </message>
    <message>
        <source>How long a halted block takes to plant its stakes.</source>
        <extracomment>The key stakes_s</extracomment>
        <translation>Quanto tempo um bloco parado leva para fincar suas estacas.</translation>
    </message>
    <message>
        <source>The score of a target, which starts at 100.</source>
        <extracomment>The key target</extracomment>
        <translation>A pontuação de um alvo, que começa em 100.</translation>
    </message>
    <message>
        <source>Points off if other troops are in the way.</source>
        <extracomment>The key obstructed</extracomment>
        <translation>Pontos a menos se há outras tropas no caminho.</translation>
    </message>
    <message>
        <source>Points for an enemy that is attacking this block.</source>
        <extracomment>The key attacking</extracomment>
        <translation>Pontos para um inimigo que está atacando este bloco.</translation>
    </message>
    <message>
        <source>Points for staying with the last target.</source>
        <extracomment>The key last_target</extracomment>
        <translation>Pontos por manter o último alvo.</translation>
    </message>
    <message>
        <source>Points for the category that the rule names.</source>
        <extracomment>The key preferred</extracomment>
        <translation>Pontos para a categoria que a regra indica.</translation>
    </message>
    <message>
        <source>Ranged combat.</source>
        <extracomment>The key missiles</extracomment>
        <translation>O combate à distância.</translation>
    </message>
    <message>
        <source>The share of a shot&apos;s lethality that is left at full range.</source>
        <extracomment>The key at_full_range</extracomment>
        <translation>A parcela da letalidade de um tiro que resta no alcance máximo.</translation>
    </message>
    <message>
        <source>The moment of contact.</source>
        <extracomment>The key shock</extracomment>
        <translation>O momento do contato.</translation>
    </message>
    <message>
        <source>How long the shock state lasts.</source>
        <extracomment>The key lasts_s</extracomment>
        <translation>Quanto dura o estado de choque.</translation>
    </message>
    <message>
        <source>How long a charge takes to gather its full force from a standstill.</source>
        <extracomment>The key run_up_s</extracomment>
        <translation>Quanto tempo uma carga leva, partindo do repouso, para ganhar todo o impacto.</translation>
    </message>
    <message>
        <source>Unarmoured men killed by each fighter in a charge of force 1.</source>
        <extracomment>The key losses</extracomment>
        <translation>Homens sem armadura mortos por combatente em uma carga de impacto 1.</translation>
    </message>
    <message>
        <source>Cohesion lost to a charge of force 1.</source>
        <extracomment>The key cohesion</extracomment>
        <translation>Coesão perdida com uma carga de impacto 1.</translation>
    </message>
    <message>
        <source>Multiplies a charge on troops in loose order.</source>
        <extracomment>The key loose_target</extracomment>
        <translation>Multiplica uma carga contra tropas em ordem aberta.</translation>
    </message>
    <message>
        <source>Hand-to-hand combat.</source>
        <extracomment>The key melee</extracomment>
        <translation>O combate corpo a corpo.</translation>
    </message>
    <message>
        <source>The share of its blows that a block keeps at no cohesion.</source>
        <extracomment>The key shaken_skill</extracomment>
        <translation>A parcela dos golpes que um bloco mantém sem coesão alguma.</translation>
    </message>
    <message>
        <source>Extra melee losses of riders against a fully braced front.</source>
        <extracomment>The key brace_losses</extracomment>
        <translation>Baixas extras dos ginetes no corpo a corpo contra uma frente com brace máximo.</translation>
    </message>
    <message>
        <source>Steadiness in melee added by each of up to two formed blocks behind.</source>
        <extracomment>The key support</extracomment>
        <translation>Firmeza no corpo a corpo somada por bloco em formação logo atrás, até dois.</translation>
    </message>
    <message>
        <source>A block twice as thin divides its charge, its blows and its threat to a flank by 1 plus this.</source>
        <extracomment>The key weight</extracomment>
        <translation>Um bloco duas vezes mais fino divide sua carga, seus golpes e sua ameaça a um flanco por 1 mais este valor.</translation>
    </message>
    <message>
        <source>A block twice as thin divides its steadiness by 1 plus this.</source>
        <extracomment>The key steadiness</extracomment>
        <translation>Um bloco duas vezes mais fino divide sua firmeza por 1 mais este valor.</translation>
    </message>
    <message>
        <source>Fugitives this close to a pursuer are struck.</source>
        <extracomment>The key reach_m</extracomment>
        <translation>Fugitivos a esta distância de um perseguidor são golpeados.</translation>
    </message>
    <message>
        <source>Fugitives killed or taken in a minute by a pursuer who is as fast as they are.</source>
        <extracomment>The key lethality</extracomment>
        <translation>Fugitivos mortos ou capturados em um minuto por um perseguidor tão rápido quanto eles.</translation>
    </message>
    <message>
        <source>Multiplies the running speed of fugitives.</source>
        <extracomment>The key flight_speed</extracomment>
        <translation>Multiplica a velocidade de corrida dos fugitivos.</translation>
    </message>
    <message>
        <source>The share of a block that is lost each minute while it is cut off.</source>
        <extracomment>The key surrender_per_minute</extracomment>
        <translation>A parcela de um bloco que se perde por minuto enquanto sua fuga está cortada.</translation>
    </message>
    <message>
        <source>The will to fight.</source>
        <extracomment>The key cohesion</extracomment>
        <translation>A vontade de lutar.</translation>
    </message>
    <message>
        <source>The commander.</source>
        <extracomment>The key commander</extracomment>
        <translation>O comandante.</translation>
    </message>
    <message>
        <source>Multiplies the steadiness of blocks within that reach.</source>
        <extracomment>The key steadiness</extracomment>
        <translation>Multiplica a firmeza dos blocos dentro desse alcance.</translation>
    </message>
    <message>
        <source>The commander&apos;s risk of death, as a multiple of that of a soldier in the same block.</source>
        <extracomment>The key risk</extracomment>
        <translation>O risco de morte do comandante, como múltiplo do de um soldado do mesmo bloco.</translation>
    </message>
    <message>
        <source>Cohesion that every block loses when the commander dies or flees.</source>
        <extracomment>The key fall</extracomment>
        <translation>Coesão que todo bloco perde quando o comandante morre ou foge.</translation>
    </message>
    <message>
        <source>How troops tire, and what it does.</source>
        <extracomment>The key tiredness</extracomment>
        <translation>Como as tropas se cansam, e o que isso causa.</translation>
    </message>
    <message>
        <source>The share of speed lost when worn out.</source>
        <extracomment>The key speed</extracomment>
        <translation>A parcela da velocidade perdida na exaustão.</translation>
    </message>
    <message>
        <source>The share of blows, shots and charge lost when worn out.</source>
        <extracomment>The key skill</extracomment>
        <translation>A parcela dos golpes, dos tiros e da carga perdida na exaustão.</translation>
    </message>
    <message>
        <source>The extra share of cohesion lost when worn out.</source>
        <extracomment>The key cohesion</extracomment>
        <translation>A parcela extra de coesão perdida na exaustão.</translation>
    </message>
    <message>
        <source>What height does. A grade is rise over distance.</source>
        <extracomment>The key slope</extracomment>
        <translation>O que a altura faz. A inclinação é o desnível dividido pela distância.</translation>
    </message>
    <message>
        <source>Speed uphill is divided by 1 plus this times the grade.</source>
        <extracomment>The key speed</extracomment>
        <translation>A velocidade na subida é dividida por 1 mais este valor vezes a inclinação.</translation>
    </message>
    <message>
        <source>Blows downhill are multiplied, and uphill divided, by 1 plus this times the grade.</source>
        <extracomment>The key melee</extracomment>
        <translation>Os golpes são multiplicados morro abaixo, e divididos morro acima, por 1 mais este valor vezes a inclinação.</translation>
    </message>
    <message>
        <source>Steeper grades count as this one.</source>
        <extracomment>The key steepest</extracomment>
        <translation>Inclinações maiores contam como esta.</translation>
    </message>
    <message>
        <source>A battle in which nobody is hurt or gains ground for this long is drawn.</source>
        <extracomment>The key stalemate_s</extracomment>
        <translation>Uma batalha em que ninguém se fere nem ganha terreno por este tempo termina empatada.</translation>
    </message>
    <message>
        <source>At nightfall a side wins if the share of its soldiers lost or in flight is smaller by this much.</source>
        <extracomment>The key nightfall_margin</extracomment>
        <translation>Ao anoitecer, vence o lado cuja parcela de soldados perdidos ou em fuga for menor por esta margem.</translation>
    </message>
    <message>
        <source>General against general</source>
        <extracomment>duel.playtest.yaml</extracomment>
        <translation>General contra general</translation>
    </message>
    <message>
        <source>Players pair off as they join. Each pair plans in secret, and fights three battles, taking turns to change plans.</source>
        <extracomment>duel.playtest.yaml</extracomment>
        <translation>Os jogadores formam pares à medida que entram. Cada par planeja em segredo e trava três batalhas, revezando-se para mudar os planos.</translation>
    </message>
    <message>
        <source>These matches are recorded so that the host can study them. You may leave at any time, and ask to have your data deleted.</source>
        <extracomment>duel.playtest.yaml
----------
teams.playtest.yaml</extracomment>
        <translation>Estas partidas são registradas para que o anfitrião possa estudá-las. Você pode sair quando quiser e pedir que seus dados sejam apagados.</translation>
    </message>
    <message>
        <source>Generals</source>
        <extracomment>duel.playtest.yaml</extracomment>
        <translation>Generais</translation>
    </message>
    <message>
        <source>Fight three battles</source>
        <extracomment>duel.playtest.yaml</extracomment>
        <translation>Trave três batalhas</translation>
    </message>
    <message>
        <source>Your opponent cannot see your plan. The first battle is fought when both plans are in; after that, each new plan meets the other side&apos;s last one.
</source>
        <extracomment>duel.playtest.yaml</extracomment>
        <translation>Seu adversário não vê o seu plano. A primeira batalha é travada quando os dois planos são enviados; depois, cada novo plano enfrenta o último do outro lado.
</translation>
    </message>
    <message>
        <source>Equal hosts</source>
        <extracomment>even.battle.yaml</extracomment>
        <translation>Hostes iguais</translation>
    </message>
    <message>
        <source>Watch, plan, watch again</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Assistir, planejar, assistir de novo</translation>
    </message>
    <message>
        <source>The test of the first battle simulator. Three groups watch a defeat, look for a winning plan with no aids, watch it, and answer three short surveys. About half an hour. Ask each player about their experience, and give them a group.
</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>O teste do primeiro simulador de batalhas. Três grupos assistem a uma derrota, procuram um plano vencedor sem auxílios, assistem a ele e respondem a três questionários curtos. Leva cerca de meia hora. Pergunte a cada jogador que experiência tem e coloque-o em um grupo.
</translation>
    </message>
    <message>
        <source>This is a test of the program, not of you. The results will be used to improve it. Taking part is your choice: you may stop at any time, leave any question out, and ask the host to delete everything about you.
</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Quem está sendo testado é o programa, não você. Os resultados servirão para melhorá-lo. Participar é escolha sua: você pode parar quando quiser, deixar qualquer pergunta em branco e pedir ao anfitrião que apague tudo a seu respeito.
</translation>
    </message>
    <message>
        <source>confused</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>confuso</translation>
    </message>
    <message>
        <source>stuck</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>travado</translation>
    </message>
    <message>
        <source>insight</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>descoberta</translation>
    </message>
    <message>
        <source>enjoys</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>gosta</translation>
    </message>
    <message>
        <source>fault</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>falha</translation>
    </message>
    <message>
        <source>New to the genre</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Novatos no gênero</translation>
    </message>
    <message>
        <source>Experienced</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Experientes</translation>
    </message>
    <message>
        <source>New, and briefed</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Novatos instruídos</translation>
    </message>
    <message>
        <source>A plan has a left flank, a center and a right flank, each made of lines. A line has slots, and each slot takes one category of troops; click a slot to change it. The dots are its rank: the best troops go to the highest. Click a line to see its rules on the right. A rule gives an order from the moment that its event happens, and the highest one that applies wins. In a replay, drag along the timeline to skip, and click a block to see what it is doing and why.
</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Um plano tem flanco esquerdo, centro e flanco direito, cada um feito de linhas. Uma linha tem vagas, e cada vaga recebe uma categoria de tropas; clique em uma vaga para mudá-la. Os pontos são o grau dela: as melhores tropas vão para o mais alto. Clique em uma linha para ver suas regras à direita. Uma regra dá uma ordem a partir do momento em que seu evento acontece, e vale a mais alta das que se aplicam. Em um replay, arraste pela linha do tempo para pular trechos e clique em um bloco para ver o que ele faz e por quê.
</translation>
    </message>
    <message>
        <source>Welcome</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>You are the general of the blue army. You will watch a battle, make a plan of your own, and watch that. Once a battle has begun, nobody can give orders. Think aloud if you can.
</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Você é o general do exército azul. Vai assistir a uma batalha, fazer seu próprio plano e ver como ele se sai. Depois que a batalha começa, ninguém pode dar ordens. Se puder, pense em voz alta.
</translation>
    </message>
    <message>
        <source>Watch the first battle</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Assista à primeira batalha</translation>
    </message>
    <message>
        <source>Both armies follow the same plan, and yours is a little smaller. Watch what happens to it.</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Os dois exércitos seguem o mesmo plano, e o seu é um pouco menor. Veja o que acontece com ele.</translation>
    </message>
    <message>
        <source>About the first battle</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Sobre a primeira batalha</translation>
    </message>
    <message>
        <source>Could you tell the swordsmen, archers and knights apart?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Você conseguiu distinguir espadachins, arqueiros e cavaleiros?</translation>
    </message>
    <message>
        <source>Easily</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Com facilidade</translation>
    </message>
    <message>
        <source>With difficulty</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Com dificuldade</translation>
    </message>
    <message>
        <source>Not at all</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Não consegui</translation>
    </message>
    <message>
        <source>How much of what the troops did could you follow?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Quanto você conseguiu acompanhar do que as tropas fizeram?</translation>
    </message>
    <message>
        <source>All of it</source>
        <extracomment>paper.playtest.yaml
----------
teams.playtest.yaml</extracomment>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Some of it</source>
        <extracomment>paper.playtest.yaml
----------
teams.playtest.yaml</extracomment>
        <translation>Uma parte</translation>
    </message>
    <message>
        <source>None of it</source>
        <extracomment>paper.playtest.yaml
----------
teams.playtest.yaml</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>How did the troops behave?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Como as tropas se comportaram?</translation>
    </message>
    <message>
        <source>Realistically</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>De modo realista</translation>
    </message>
    <message>
        <source>Acceptably</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>De modo aceitável</translation>
    </message>
    <message>
        <source>Unrealistically</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>De modo irreal</translation>
    </message>
    <message>
        <source>Find a winning plan</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Ache um plano vencedor</translation>
    </message>
    <message>
        <source>Change the plan until you think that it will beat the red army, then submit it. You have one try.</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Mude o plano até achar que ele vencerá o exército vermelho e então envie-o. Você tem uma só tentativa.</translation>
    </message>
    <message>
        <source>Watch your plan</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Assista ao seu plano</translation>
    </message>
    <message>
        <source>This is the same battle, with your plan.</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Esta é a mesma batalha, com o seu plano.</translation>
    </message>
    <message>
        <source>About the planner</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Sobre o planejador</translation>
    </message>
    <message>
        <source>How many of the orders did you understand?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Quantas das ordens você entendeu?</translation>
    </message>
    <message>
        <source>Every one</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Some of them</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Algumas</translation>
    </message>
    <message>
        <source>None of them</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Was it clear when each event would happen?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Ficou claro quando cada evento aconteceria?</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Às vezes</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>What was hardest about making the plan?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>O que foi mais difícil ao fazer o plano?</translation>
    </message>
    <message>
        <source>About the second battle</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Sobre a segunda batalha</translation>
    </message>
    <message>
        <source>How much of the time did the troops follow your plan?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Durante quanto tempo as tropas seguiram o seu plano?</translation>
    </message>
    <message>
        <source>All of the time</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>O tempo todo</translation>
    </message>
    <message>
        <source>Most of the time</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>A maior parte do tempo</translation>
    </message>
    <message>
        <source>Some of the time</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Parte do tempo</translation>
    </message>
    <message>
        <source>Did it end better for you than the first?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Ela terminou melhor para você do que a primeira?</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>About the same</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Mais ou menos igual</translation>
    </message>
    <message>
        <source>Worse</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Pior</translation>
    </message>
    <message>
        <source>Is there anything else that we should know?</source>
        <extracomment>paper.playtest.yaml</extracomment>
        <translation>Há algo mais que devamos saber?</translation>
    </message>
    <message>
        <source>Three commanders a side</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>Três comandantes por lado</translation>
    </message>
    <message>
        <source>Teams of three, with a sector each. Commanders see only their own part of the field, so they have to talk.</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>Equipes de três, cada um com um setor. Os comandantes só veem a sua parte do campo, por isso precisam conversar.</translation>
    </message>
    <message>
        <source>shares</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>informa</translation>
    </message>
    <message>
        <source>asks</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>pergunta</translation>
    </message>
    <message>
        <source>misreads</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>entende mal</translation>
    </message>
    <message>
        <source>leads</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>lidera</translation>
    </message>
    <message>
        <source>Commanders</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>Comandantes</translation>
    </message>
    <message>
        <source>Fight as a team</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>Lute em equipe</translation>
    </message>
    <message>
        <source>You command one sector, and see only your own troops and the enemies nearest to them. Use the chat to agree on a plan, and after each battle to piece together what happened.
</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>Você comanda um setor e só vê as suas tropas e os inimigos mais próximos delas. Use o chat para combinar um plano e, após cada batalha, para reconstituir o que aconteceu.
</translation>
    </message>
    <message>
        <source>About the team</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>Sobre a equipe</translation>
    </message>
    <message>
        <source>How much of the whole battle could your team piece together?</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>Quanto da batalha inteira sua equipe conseguiu reconstituir?</translation>
    </message>
    <message>
        <source>What did you most want to know, and could not see?</source>
        <extracomment>teams.playtest.yaml</extracomment>
        <translation>O que você mais queria saber e não conseguia ver?</translation>
    </message>
    <message>
        <source>A coalition on two fronts</source>
        <extracomment>coalition.go.yaml</extracomment>
        <translation>Uma coalizão em duas frentes</translation>
    </message>
    <message>
        <source>Three teams share their stones between two boards. Blue is Black&apos;s ally on the first, and its only enemy on the second.</source>
        <extracomment>coalition.go.yaml</extracomment>
        <translation>Três equipes dividem suas pedras entre dois tabuleiros. O Azul é aliado do Preto no primeiro, e seu único inimigo no segundo.</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>coalition.go.yaml
----------
pairs.go.yaml
----------
pente.rules</extracomment>
        <translation>Preto</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>coalition.go.yaml
----------
pairs.go.yaml
----------
pente.rules</extracomment>
        <translation>Branco</translation>
    </message>
    <message>
        <source>The blockade runner</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Furando o bloqueio</translation>
    </message>
    <message>
        <source>A trireme must ram a lighter galley before it slips away three times.</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Uma trirreme precisa abalroar uma galé mais leve antes que ela escape três vezes.</translation>
    </message>
    <message>
        <source>Trireme</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Trirreme</translation>
    </message>
    <message>
        <source>Its ram does most harm in the enemy&apos;s side, and its marines board whatever comes alongside.</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Seu esporão causa mais dano no costado do inimigo, e seus soldados abordam o que encostar nela.</translation>
    </message>
    <message>
        <source>Hold water</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Parar o barco</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Remar</translation>
    </message>
    <message>
        <source>Ramming speed</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Voga de ataque</translation>
    </message>
    <message>
        <source>Back water</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Remar à ré</translation>
    </message>
    <message>
        <source>Hard to port</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Tudo a bombordo</translation>
    </message>
    <message>
        <source>To port</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>A bombordo</translation>
    </message>
    <message>
        <source>To starboard</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>A estibordo</translation>
    </message>
    <message>
        <source>Hard to starboard</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Tudo a estibordo</translation>
    </message>
    <message>
        <source>Runner</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Fugitiva</translation>
    </message>
    <message>
        <source>It has only a few archers, and would sooner be elsewhere.</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Tem só alguns arqueiros, e preferia estar em outro lugar.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Arrancada</translation>
    </message>
    <message>
        <source>Sheer to port</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Guinar a bombordo</translation>
    </message>
    <message>
        <source>Sheer to starboard</source>
        <extracomment>galleys.duel.yaml</extracomment>
        <translation>Guinar a estibordo</translation>
    </message>
    <message>
        <source>Two riders circle on the steppe. A bow in the left hand shoots ahead, to the left and behind, but hardly to the right.</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Dois ginetes se rodeiam na estepe. Um arco na mão esquerda atira para a frente, para a esquerda e para trás, mas quase nada para a direita.</translation>
    </message>
    <message>
        <source>Parthian</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Parta</translation>
    </message>
    <message>
        <source>Deadly over the horse&apos;s tail. Let the enemy chase you.</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Mortal ao atirar por cima da garupa. Deixe o inimigo vir atrás de você.</translation>
    </message>
    <message>
        <source>Halt</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Trot</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Trote</translation>
    </message>
    <message>
        <source>Gallop</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Galope</translation>
    </message>
    <message>
        <source>Turn about</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Meia-volta</translation>
    </message>
    <message>
        <source>Wheel left</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Virar à esquerda</translation>
    </message>
    <message>
        <source>Bear left</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Pender à esquerda</translation>
    </message>
    <message>
        <source>Bear right</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Pender à direita</translation>
    </message>
    <message>
        <source>Wheel right</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Virar à direita</translation>
    </message>
    <message>
        <source>Swerve left</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Desviar à esquerda</translation>
    </message>
    <message>
        <source>Swerve right</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Desviar à direita</translation>
    </message>
    <message>
        <source>Scythian</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Cita</translation>
    </message>
    <message>
        <source>A nimble pony, and a bow that is best on the left beam.</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Um pônei ágil, e um arco que rende mais pelo lado esquerdo.</translation>
    </message>
    <message>
        <source>Rein back</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Recuar</translation>
    </message>
    <message>
        <source>Spin left</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Girar à esquerda</translation>
    </message>
    <message>
        <source>Spin right</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Girar à direita</translation>
    </message>
    <message>
        <source>Hun</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Huno</translation>
    </message>
    <message>
        <source>A fast horse that turns wide, and a bow that carries far.</source>
        <extracomment>horse-archers.duel.yaml</extracomment>
        <translation>Um cavalo veloz, de curvas abertas, e um arco de longo alcance.</translation>
    </message>
    <message>
        <source>Charge</source>
        <extracomment>solution.tactic.yaml
----------
horse-archers.duel.yaml</extracomment>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Sweep left</source>
        <extracomment>horse-archers.duel.yaml
----------
scouts.duel.yaml</extracomment>
        <translation>Arco à esquerda</translation>
    </message>
    <message>
        <source>Sweep right</source>
        <extracomment>horse-archers.duel.yaml
----------
scouts.duel.yaml</extracomment>
        <translation>Arco à direita</translation>
    </message>
    <message>
        <source>Two against two</source>
        <extracomment>pairs.go.yaml</extracomment>
        <translation>Dois contra dois</translation>
    </message>
    <message>
        <source>Two teams of two take turns on a small board. Each player sees only a part of it, so teams must talk.</source>
        <extracomment>pairs.go.yaml</extracomment>
        <translation>Duas equipes de dois se revezam em um tabuleiro pequeno. Cada jogador só vê uma parte dele, por isso as equipes precisam conversar.</translation>
    </message>
    <message>
        <source>Scouts over the lines</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Caças sobre as linhas</translation>
    </message>
    <message>
        <source>Two biplanes at two heights. Their guns point ahead, and do most harm from behind.</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Dois biplanos em duas altitudes. As metralhadoras apontam para a frente e causam mais dano em quem está de costas.</translation>
    </message>
    <message>
        <source>Low</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Baixo</translation>
    </message>
    <message>
        <source>High</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Rotary scout</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Caça de motor rotativo</translation>
    </message>
    <message>
        <source>Its spinning engine whips it round to the right.</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>O giro do motor o faz virar depressa para a direita.</translation>
    </message>
    <message>
        <source>Stall</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Estol</translation>
    </message>
    <message>
        <source>Cruise</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Cruzeiro</translation>
    </message>
    <message>
        <source>Full throttle</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Potência máxima</translation>
    </message>
    <message>
        <source>Snap right</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Guinar à direita</translation>
    </message>
    <message>
        <source>Slip left</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Glissar à esquerda</translation>
    </message>
    <message>
        <source>Bank left</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Curva à esquerda</translation>
    </message>
    <message>
        <source>Bank right</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Curva à direita</translation>
    </message>
    <message>
        <source>Slip right</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Glissar à direita</translation>
    </message>
    <message>
        <source>Climb</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Dive</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Mergulhar</translation>
    </message>
    <message>
        <source>Half loop</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Meio loop</translation>
    </message>
    <message>
        <source>Roll under</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Meio loop abaixo</translation>
    </message>
    <message>
        <source>Inline scout</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Caça de motor em linha</translation>
    </message>
    <message>
        <source>Heavier and faster, and at its best in a dive.</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Mais pesado e mais veloz, rende mais no mergulho.</translation>
    </message>
    <message>
        <source>Power dive</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Mergulho a motor</translation>
    </message>
    <message>
        <source>Spiral left</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Espiral à esquerda</translation>
    </message>
    <message>
        <source>Spiral right</source>
        <extracomment>scouts.duel.yaml</extracomment>
        <translation>Espiral à direita</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <extracomment>life.rules</extracomment>
        <translation>Jogo da Vida de Conway</translation>
    </message>
    <message>
        <source>A living cell with two or three living neighbours lives on, and an empty one with three comes to life.</source>
        <extracomment>life.rules</extracomment>
        <translation>Uma célula viva com duas ou três vizinhas vivas sobrevive, e uma vazia com três ganha vida.</translation>
    </message>
    <message>
        <source>All cells change at once. The shape in the corner is a glider: in four generations it moves one square.</source>
        <extracomment>life.rules</extracomment>
        <translation>Todas as células mudam ao mesmo tempo. A figura no canto é um planador: em quatro gerações, anda uma casa.</translation>
    </message>
    <message>
        <source>Gardener</source>
        <extracomment>life.rules</extracomment>
        <translation>Jardineiro</translation>
    </message>
    <message>
        <source>Generation</source>
        <extracomment>life.rules</extracomment>
        <translation>Geração</translation>
    </message>
    <message>
        <source>Living cells</source>
        <extracomment>life.rules</extracomment>
        <translation>Células vivas</translation>
    </message>
    <message>
        <source>Bring cells to life or empty them, and let generations pass.</source>
        <extracomment>life.rules</extracomment>
        <translation>Dê vida às células ou esvazie-as, e deixe as gerações passarem.</translation>
    </message>
    <message>
        <source>Flip</source>
        <extracomment>life.rules</extracomment>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Next generation</source>
        <extracomment>life.rules</extracomment>
        <translation>Próxima geração</translation>
    </message>
    <message>
        <source>Ten generations</source>
        <extracomment>life.rules</extracomment>
        <translation>Dez gerações</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <extracomment>life.rules</extracomment>
        <translation>Limpar o tabuleiro</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <extracomment>life.rules</extracomment>
        <translation>O tabuleiro está vazio.</translation>
    </message>
    <message>
        <source>Sow at random</source>
        <extracomment>life.rules</extracomment>
        <translation>Semear ao acaso</translation>
    </message>
    <message>
        <source>Pente</source>
        <extracomment>pente.rules</extracomment>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Take turns to place a stone. The first goes on the middle point.</source>
        <extracomment>pente.rules</extracomment>
        <translation>Cada um coloca uma pedra na sua vez. A primeira vai no ponto central.</translation>
    </message>
    <message>
        <source>Flank exactly two enemy stones in a line, and you capture them. It is safe to move between two enemies.</source>
        <extracomment>pente.rules</extracomment>
        <translation>Cerque pelas pontas exatamente duas pedras inimigas em linha para capturá-las. É seguro jogar entre duas inimigas.</translation>
    </message>
    <message>
        <source>Five or more in a row wins, and so does capturing five pairs.</source>
        <extracomment>pente.rules</extracomment>
        <translation>Vence quem alinhar cinco ou mais, ou capturar cinco pares.</translation>
    </message>
    <message>
        <source>Pairs captured</source>
        <extracomment>pente.rules</extracomment>
        <translation>Pares capturados</translation>
    </message>
    <message>
        <source>Place a stone.</source>
        <extracomment>pente.rules</extracomment>
        <translation>Coloque uma pedra.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>pente.rules</extracomment>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>There is a stone there already.</source>
        <extracomment>pente.rules</extracomment>
        <translation>Já há uma pedra aí.</translation>
    </message>
    <message>
        <source>The first stone goes on the middle point.</source>
        <extracomment>pente.rules</extracomment>
        <translation>A primeira pedra vai no ponto central.</translation>
    </message>
    <message>
        <source>Strike Force One</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Strike Force One</translation>
    </message>
    <message>
        <source>Six Soviet companies have four turns to take two of three towns from four American ones.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Seis companhias soviéticas têm quatro turnos para tomar duas das três cidades defendidas por quatro companhias americanas.</translation>
    </message>
    <message>
        <source>A unit moves up to four hexes, never into woods, and stops beside an enemy. It may pass through a friend.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Uma unidade anda até quatro hexágonos, nunca entra em bosques e para ao lado de um inimigo. Pode passar por uma unidade amiga.</translation>
    </message>
    <message>
        <source>Then any units beside an enemy may attack it together. The more there are, the better their odds.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Depois, as unidades ao lado de um inimigo podem atacá-lo juntas. Quanto mais forem, melhores as chances.</translation>
    </message>
    <message>
        <source>Soviet</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>URSS</translation>
    </message>
    <message>
        <source>U.S.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>EUA</translation>
    </message>
    <message>
        <source>Moves left</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Movimentos restantes</translation>
    </message>
    <message>
        <source>Turn (of 4)</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Turno (de 4)</translation>
    </message>
    <message>
        <source>Towns in Soviet hands</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Cidades em mãos soviéticas</translation>
    </message>
    <message>
        <source>Attackers eliminated</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Atacantes eliminados</translation>
    </message>
    <message>
        <source>Attackers retreat</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Atacantes recuam</translation>
    </message>
    <message>
        <source>Defender retreats</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Defensor recua</translation>
    </message>
    <message>
        <source>Defender eliminated</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Defensor eliminado</translation>
    </message>
    <message>
        <source>Move your units.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Mova suas unidades.</translation>
    </message>
    <message>
        <source>Attack enemies that you stand beside.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Ataque os inimigos ao seu lado.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>That unit is the enemy&apos;s.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Essa unidade é do inimigo.</translation>
    </message>
    <message>
        <source>The unit that shares a hex has to move on first.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>A unidade que divide um hexágono precisa sair dele primeiro.</translation>
    </message>
    <message>
        <source>That unit has no moves left.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Essa unidade não tem mais movimentos.</translation>
    </message>
    <message>
        <source>No unit can enter woods.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Nenhuma unidade pode entrar em bosques.</translation>
    </message>
    <message>
        <source>A unit cannot step from one enemy zone of control to another.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Uma unidade não pode passar de uma zona de controle inimiga para outra.</translation>
    </message>
    <message>
        <source>The enemy holds that hex.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>O inimigo ocupa esse hexágono.</translation>
    </message>
    <message>
        <source>A unit can pass through a friend, but not stop there.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Uma unidade pode passar por uma amiga, mas não parar ali.</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>That unit is your own.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Essa unidade é sua.</translation>
    </message>
    <message>
        <source>That unit has been attacked this turn.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Essa unidade já foi atacada neste turno.</translation>
    </message>
    <message>
        <source>That unit has attacked this turn.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Essa unidade já atacou neste turno.</translation>
    </message>
    <message>
        <source>Choose a hex to retreat to.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Escolha um hexágono para onde recuar.</translation>
    </message>
    <message>
        <source>One attacker may advance into the empty hex.</source>
        <extracomment>strike_force_one.rules</extracomment>
        <translation>Um atacante pode avançar para o hexágono vazio.</translation>
    </message>
    <message>
        <source>Multiplies the cohesion lost to casualties from this damage type.</source>
        <extracomment>The key fear</extracomment>
        <translation>Multiplica a coesão perdida com as baixas deste tipo de dano.</translation>
    </message>
    <message>
        <source>The damage type that it deals, which armour may resist.</source>
        <extracomment>The key damage_type</extracomment>
        <translation>O tipo de dano que causa, ao qual a armadura pode resistir.</translation>
    </message>
    <message>
        <source>The share of frontal melee losses that its length prevents, in steady ranks.</source>
        <extracomment>The key guard</extracomment>
        <translation>A fração das baixas frontais no corpo a corpo que seu comprimento evita, em fileiras firmes.</translation>
    </message>
    <message>
        <source>The categories of troops that a plan&apos;s slots can ask for.</source>
        <extracomment>The key categories</extracomment>
        <translation>As categorias de tropas que as vagas de um plano podem pedir.</translation>
    </message>
    <message>
        <source>The types of troops that an army can contain.</source>
        <extracomment>The key types</extracomment>
        <translation>Os tipos de tropas que um exército pode ter.</translation>
    </message>
    <message>
        <source>Its category, which decides the slots that it can fill.</source>
        <extracomment>The key category</extracomment>
        <translation>Sua categoria, que decide as vagas que pode ocupar.</translation>
    </message>
    <message>
        <source>Overrides the mobility of its category.</source>
        <extracomment>The key mobility</extracomment>
        <translation>Substitui a mobilidade de sua categoria.</translation>
    </message>
    <message>
        <source>How many times harder one is to kill than a man. From 3 up, a battle&apos;s `block_size` does not apply.</source>
        <extracomment>The key toughness</extracomment>
        <translation>Quantas vezes é mais difícil matar um deles do que um homem. De 3 para cima, o `block_size` da batalha não se aplica.</translation>
    </message>
    <message>
        <source>The cohesion that enemy cavalry near it lose per minute.</source>
        <extracomment>The key terror</extracomment>
        <translation>A coesão que a cavalaria inimiga próxima perde por minuto.</translation>
    </message>
    <message>
        <source>The cohesion that friends lose per minute while it flees through them.</source>
        <extracomment>The key trample</extracomment>
        <translation>A coesão que os amigos perdem por minuto enquanto ele foge por entre eles.</translation>
    </message>
    <message>
        <source>The letter for this terrain in a battle&apos;s `ground` map.</source>
        <extracomment>The key letter</extracomment>
        <translation>A letra deste terreno no mapa `ground` de uma batalha.</translation>
    </message>
    <message>
        <source>Multiplies the losses that the troops inflict, in melee, by charging and by shooting.</source>
        <extracomment>The key skill</extracomment>
        <translation>Multiplica as baixas que as tropas causam no corpo a corpo, na carga e com disparos.</translation>
    </message>
    <message>
        <source>The effects of being attacked on the front, flank or rear.</source>
        <extracomment>The key faces</extracomment>
        <translation>Os efeitos de ser atacado pela frente, pelo flanco ou pela retaguarda.</translation>
    </message>
    <message>
        <source>Cohesion lost per minute while an equally strong enemy attacks this face.</source>
        <extracomment>The key cohesion_per_minute</extracomment>
        <translation>Coesão perdida por minuto enquanto um inimigo de mesma força ataca esta face.</translation>
    </message>
    <message>
        <source>A block starts its charge when the charge would reach the target in this time.</source>
        <extracomment>The key charge_s</extracomment>
        <translation>Um bloco inicia a carga quando ela alcançaria o alvo neste tempo.</translation>
    </message>
    <message>
        <source>Shooters advance until the target is within this share of their range.</source>
        <extracomment>The key useful_range</extracomment>
        <translation>Os atiradores avançam até o alvo ficar dentro desta fração do seu alcance.</translation>
    </message>
    <message>
        <source>The distance that skirmishers keep from the enemy, if their range allows.</source>
        <extracomment>The key keep_away_m</extracomment>
        <translation>A distância que os escaramuçadores mantêm do inimigo, se o alcance permitir.</translation>
    </message>
    <message>
        <source>Skirmishers start to fall back this long before an enemy would come within `keep_away_m`.</source>
        <extracomment>The key evade_s</extracomment>
        <translation>Os escaramuçadores começam a recuar este tempo antes de um inimigo chegar a `keep_away_m`.</translation>
    </message>
    <message>
        <source>Defenders turn to face an approaching enemy within this distance.</source>
        <extracomment>The key threat_m</extracomment>
        <translation>Os defensores se viram para um inimigo que se aproxima dentro desta distância.</translation>
    </message>
    <message>
        <source>The longest detour round standing friendly troops. If it would be longer, a block passes through them.</source>
        <extracomment>The key go_round_m</extracomment>
        <translation>O maior desvio em torno de tropas amigas paradas. Se fosse maior, o bloco passa por entre elas.</translation>
    </message>
    <message>
        <source>How far an order moves a line if its rule gives no distance.</source>
        <extracomment>The key move_m</extracomment>
        <translation>Quanto uma ordem move uma linha se a regra não dá a distância.</translation>
    </message>
    <message>
        <source>The share of its speed that a formed block keeps when moving sideways or backwards.</source>
        <extracomment>The key sidestep_speed</extracomment>
        <translation>A fração da velocidade que um bloco em formação mantém ao se mover de lado ou para trás.</translation>
    </message>
    <message>
        <source>Points off for each 100 m of distance to the target.</source>
        <extracomment>The key per_100_m</extracomment>
        <translation>Pontos a menos para cada 100 m de distância até o alvo.</translation>
    </message>
    <message>
        <source>Points off for a target straight behind; half as many for one to the side.</source>
        <extracomment>The key about_turn</extracomment>
        <translation>Pontos a menos para um alvo bem atrás; metade disso para um ao lado.</translation>
    </message>
    <message>
        <source>Points off if the target is running away.</source>
        <extracomment>The key retreating</extracomment>
        <translation>Pontos a menos se o alvo está fugindo.</translation>
    </message>
    <message>
        <source>Multiplies the effect of shots over other troops.</source>
        <extracomment>The key overhead</extracomment>
        <translation>Multiplica o efeito dos disparos por cima de outras tropas.</translation>
    </message>
    <message>
        <source>Multiplies the effect of shots made while moving.</source>
        <extracomment>The key moving</extracomment>
        <translation>Multiplica o efeito dos disparos feitos em movimento.</translation>
    </message>
    <message>
        <source>Multiplies the effect of shots at troops in loose order.</source>
        <extracomment>The key loose_target</extracomment>
        <translation>Multiplica o efeito dos disparos contra tropas em ordem aberta.</translation>
    </message>
    <message>
        <source>Cohesion lost is this times the share of the block that missiles kill.</source>
        <extracomment>The key cohesion</extracomment>
        <translation>A coesão perdida é isto vezes a fração do bloco morta por projéteis.</translation>
    </message>
    <message>
        <source>The force that strikes riders when a braced front stops their charge completely.</source>
        <extracomment>The key recoil</extracomment>
        <translation>A força que atinge os cavaleiros quando uma frente firmada detém por completo sua carga.</translation>
    </message>
    <message>
        <source>Cohesion lost is this times the share of the block killed in melee.</source>
        <extracomment>The key cohesion</extracomment>
        <translation>A coesão perdida é isto vezes a fração do bloco morta no corpo a corpo.</translation>
    </message>
    <message>
        <source>The share of its melee cohesion loss that a block avoids when it is winning outright.</source>
        <extracomment>The key winning_relief</extracomment>
        <translation>A fração da perda de coesão no corpo a corpo que um bloco evita quando vence por completo.</translation>
    </message>
    <message>
        <source>How fast a block is pushed back when it is losing its melee outright.</source>
        <extracomment>The key push_mps</extracomment>
        <translation>A rapidez com que um bloco é empurrado para trás quando perde por completo o corpo a corpo.</translation>
    </message>
    <message>
        <source>The penalties of a line that is thinned by `spread`.</source>
        <extracomment>The key thin</extracomment>
        <translation>As penalidades de uma linha rarefeita por `spread`.</translation>
    </message>
    <message>
        <source>The pursuit of routing troops.</source>
        <extracomment>The key pursuit</extracomment>
        <translation>A perseguição de tropas em debandada.</translation>
    </message>
    <message>
        <source>After fleeing this far, a block is scattered enough to halve its losses to pursuers.</source>
        <extracomment>The key scatter_m</extracomment>
        <translation>Depois de fugir esta distância, um bloco está disperso o bastante para perder metade do que perderia para os perseguidores.</translation>
    </message>
    <message>
        <source>Fugitives are cut off by an enemy this close on their escape route.</source>
        <extracomment>The key cut_off_m</extracomment>
        <translation>Os fugitivos são cortados por um inimigo a esta distância em sua rota de fuga.</translation>
    </message>
    <message>
        <source>A block routs when its cohesion falls below this.</source>
        <extracomment>The key breaks_at</extracomment>
        <translation>Um bloco debanda quando sua coesão cai abaixo disto.</translation>
    </message>
    <message>
        <source>A weapon&apos;s `guard` and `brace` have full effect above this cohesion, and none at `breaks_at`.</source>
        <extracomment>The key steady_at</extracomment>
        <translation>`guard` e `brace` de uma arma têm efeito total acima desta coesão, e nenhum em `breaks_at`.</translation>
    </message>
    <message>
        <source>Cohesion regained per minute when not in melee.</source>
        <extracomment>The key recovery_per_minute</extracomment>
        <translation>Coesão recuperada por minuto fora do corpo a corpo.</translation>
    </message>
    <message>
        <source>The cohesion that cannot be regained is this times the share of the block lost.</source>
        <extracomment>The key lasting_losses</extracomment>
        <translation>A coesão que não pode ser recuperada é isto vezes a fração perdida do bloco.</translation>
    </message>
    <message>
        <source>Fleeing friends lower cohesion within this distance, between block centres.</source>
        <extracomment>The key panic_m</extracomment>
        <translation>Amigos em fuga reduzem a coesão dentro desta distância, entre os centros dos blocos.</translation>
    </message>
    <message>
        <source>Cohesion lost per minute right beside a fleeing friendly block of equal strength.</source>
        <extracomment>The key panic_per_minute</extracomment>
        <translation>Coesão perdida por minuto bem ao lado de um bloco amigo de mesma força em fuga.</translation>
    </message>
    <message>
        <source>The range of a type&apos;s `terror`, between block centres.</source>
        <extracomment>The key terror_m</extracomment>
        <translation>O alcance do `terror` de um tipo, entre os centros dos blocos.</translation>
    </message>
    <message>
        <source>The share of its strength that an army can lose before all its blocks start to lose cohesion.</source>
        <extracomment>The key army_bears</extracomment>
        <translation>A fração de sua força que um exército pode perder antes que todos os seus blocos comecem a perder coesão.</translation>
    </message>
    <message>
        <source>`army_bears` grows by this times the share that the enemy has lost.</source>
        <extracomment>The key army_relief</extracomment>
        <translation>`army_bears` aumenta em isto vezes a fração que o inimigo perdeu.</translation>
    </message>
    <message>
        <source>Each minute, every block loses cohesion of this times the army&apos;s losses beyond `army_bears`.</source>
        <extracomment>The key army_per_minute</extracomment>
        <translation>A cada minuto, todo bloco perde de coesão isto vezes as baixas do exército além de `army_bears`.</translation>
    </message>
    <message>
        <source>The distance within which the commander steadies blocks.</source>
        <extracomment>The key reach_m</extracomment>
        <translation>A distância dentro da qual o comandante dá firmeza aos blocos.</translation>
    </message>
    <message>
        <source>Tiredness gained per minute of moving, at each pace.</source>
        <extracomment>The key per_minute</extracomment>
        <translation>Cansaço ganho por minuto de movimento, em cada passo.</translation>
    </message>
    <message>
        <source>Tiredness gained per minute of melee.</source>
        <extracomment>The key melee_per_minute</extracomment>
        <translation>Cansaço ganho por minuto de corpo a corpo.</translation>
    </message>
    <message>
        <source>Tiredness lost per minute of standing still.</source>
        <extracomment>The key rest_per_minute</extracomment>
        <translation>Cansaço perdido por minuto parado.</translation>
    </message>
    <message>
        <source>Tiredness gained per metre climbed.</source>
        <extracomment>The key per_metre_climbed</extracomment>
        <translation>Cansaço ganho por metro de subida.</translation>
    </message>
    <message>
        <source>Like `melee`, for the force of a charge.</source>
        <extracomment>The key charge</extracomment>
        <translation>Como `melee`, para a força de uma carga.</translation>
    </message>
    <message>
        <source>Like `melee`, for the range of missiles.</source>
        <extracomment>The key range</extracomment>
        <translation>Como `melee`, para o alcance dos projéteis.</translation>
    </message>
    <message>
        <source>Random variation from one battle to the next.</source>
        <extracomment>The key luck</extracomment>
        <translation>Variação aleatória de uma batalha para outra.</translation>
    </message>
    <message>
        <source>The largest share by which luck changes a whole army&apos;s skill and steadiness in one battle.</source>
        <extracomment>The key army</extracomment>
        <translation>A maior fração em que a sorte muda a perícia e a firmeza de um exército inteiro em uma batalha.</translation>
    </message>
    <message>
        <source>Like `army`, for each contingent.</source>
        <extracomment>The key contingent</extracomment>
        <translation>Como `army`, para cada contingente.</translation>
    </message>
    <message>
        <source>Like `army`, for each block.</source>
        <extracomment>The key block</extracomment>
        <translation>Como `army`, para cada bloco.</translation>
    </message>
    <message>
        <source>How a battle ends if neither army breaks.</source>
        <extracomment>The key ending</extracomment>
        <translation>Como uma batalha termina se nenhum exército debanda.</translation>
    </message>
    <message>
        <source>Hold until help comes</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation>Aguentar até chegar ajuda</translation>
    </message>
    <message>
        <source>Stand in close order under the arrows, until the knights of the main army fall on the Turks.</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation>Ficar em ordem cerrada sob as flechas, até que os cavaleiros do exército principal caiam sobre os turcos.</translation>
    </message>
    <message>
        <source>Dorylaeum, 1097</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>Dorileia, 1097</translation>
    </message>
    <message>
        <source>The Turks catch the vanguard of the First Crusade alone. Bohemond draws it up in front of its camp, with a marsh behind, and sends for the main army, which is five hours away.

The vanguard and the Turks are modern estimates. The size of the relief and the map are guesses. The reported losses, about 4,000 and 3,000, include camp followers and may be inflated.</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>Os turcos apanham sozinha a vanguarda da Primeira Cruzada. Boemundo a dispõe diante do acampamento, com um pântano atrás, e manda chamar o exército principal, que está a cinco horas dali.

A vanguarda e os turcos são estimativas modernas. O tamanho do socorro e o mapa são palpites. As baixas relatadas, cerca de 4.000 e 3.000, incluem não combatentes e podem estar infladas.</translation>
    </message>
    <message>
        <source>Dismounted knights</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>Cavaleiros desmontados</translation>
    </message>
    <message>
        <source>Bowmen</source>
        <extracomment>dorylaeum.battle.yaml
----------
hydaspes.battle.yaml</extracomment>
        <translation>Flecheiros</translation>
    </message>
    <message>
        <source>Knights of the main army</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>Cavaleiros do exército principal</translation>
    </message>
    <message>
        <source>Seljuks</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>Seljúcidas</translation>
    </message>
    <message>
        <source>Household</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>Guardas do sultão</translation>
    </message>
    <message>
        <source>The vanguard holds until the main army arrives.</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>A vanguarda resiste até a chegada do exército principal.</translation>
    </message>
    <message>
        <source>Shoot, then close</source>
        <extracomment>seljuks.tactic.yaml</extracomment>
        <translation>Atirar, depois avançar</translation>
    </message>
    <message>
        <source>Ride round the crusaders and shoot, and close in when the arrows are spent.</source>
        <extracomment>seljuks.tactic.yaml</extracomment>
        <translation>Cavalgar em volta dos cruzados atirando, e avançar quando as flechas acabarem.</translation>
    </message>
    <message>
        <source>Charge the first wave</source>
        <extracomment>england-better.tactic.yaml</extracomment>
        <translation>Carregar contra a primeira onda</translation>
    </message>
    <message>
        <source>Do not stand all day under the arrows. Let the Normans climb, and then charge down on them together.</source>
        <extracomment>england-better.tactic.yaml</extracomment>
        <translation>Não ficar o dia todo sob as flechas. Deixar os normandos subirem, e então descer sobre eles todos juntos.</translation>
    </message>
    <message>
        <source>The Hydaspes, 326 BC</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>Hidaspes, 326 a.C.</translation>
    </message>
    <message>
        <source>Alexander has crossed the flooded river by night with part of his army. King Porus turns to meet him, with a wall of elephants in front of his foot.

The Indian foot, horse and chariots follow Arrian. Ancient writers give 85 to 200 elephants, and estimates of the Macedonian foot run from 6,000 upwards. The split of the foot and the map are estimates.</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>Alexandre cruzou à noite o rio em cheia, com parte do exército. O rei Poro se volta para enfrentá-lo, com uma muralha de elefantes diante da infantaria.

A infantaria, a cavalaria e os carros indianos seguem Arriano. Os autores antigos dão de 85 a 200 elefantes, e as estimativas da infantaria macedônia vão de 6.000 para cima. A divisão da infantaria e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Horse of Coenus</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>Cavaleiros de Ceno</translation>
    </message>
    <message>
        <source>Dahae</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>Daas</translation>
    </message>
    <message>
        <source>Porus</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>Poro</translation>
    </message>
    <message>
        <source>Indian horse</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>Cavaleiros indianos</translation>
    </message>
    <message>
        <source>The Indian horse breaks before the Indian foot.</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>A cavalaria indiana debanda antes da infantaria indiana.</translation>
    </message>
    <message>
        <source>The horse goes first</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>A cavalaria vai primeiro</translation>
    </message>
    <message>
        <source>Beat the Indian horse from two sides, away from the elephants, and only then send in the foot.</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>Bater a cavalaria indiana por dois lados, longe dos elefantes, e só então mandar a infantaria.</translation>
    </message>
    <message>
        <source>A wall of elephants</source>
        <extracomment>porus.tactic.yaml</extracomment>
        <translation>Uma muralha de elefantes</translation>
    </message>
    <message>
        <source>Stand behind the elephants, guard both ends with chariots and horse, and attack once the fighting starts.</source>
        <extracomment>porus.tactic.yaml</extracomment>
        <translation>Ficar atrás dos elefantes, guardar as duas pontas com carros e cavalaria, e atacar quando a luta começar.</translation>
    </message>
    <message>
        <source>Issus, 333 BC</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Isso, 333 a.C.</translation>
    </message>
    <message>
        <source>Darius has come down behind Alexander, and waits for him across the river Pinarus. The plain between the sea and the mountains is too narrow for the Persian numbers.

The Persian total is a modern estimate, a tenth of what ancient writers claim. The split of both armies and the map are estimates.</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Dario desceu por trás de Alexandre e o espera do outro lado do rio Pínaro. A planície entre o mar e as montanhas é estreita demais para tantos persas.

O total persa é uma estimativa moderna, um décimo do que afirmam os autores antigos. A divisão dos dois exércitos e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Greek foot</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Infantes gregos</translation>
    </message>
    <message>
        <source>Agrianians and archers</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Agrianos e arqueiros</translation>
    </message>
    <message>
        <source>Thessalians and allies</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Tessálios e aliados</translation>
    </message>
    <message>
        <source>Scouts</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Batedores</translation>
    </message>
    <message>
        <source>Cardaces</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Cárdaces</translation>
    </message>
    <message>
        <source>Persian horse</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Cavaleiros persas</translation>
    </message>
    <message>
        <source>The Persian left breaks before the mercenaries do.</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>A esquerda persa debanda antes dos mercenários.</translation>
    </message>
    <message>
        <source>Break the left, and turn inwards</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>Romper a esquerda e virar para dentro</translation>
    </message>
    <message>
        <source>Hold by the sea, cross the river on the right at speed, and turn on the Persian center.</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>Resistir junto ao mar, cruzar depressa o rio pela direita e virar contra o centro persa.</translation>
    </message>
    <message>
        <source>Hold the river</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation>Segurar o rio</translation>
    </message>
    <message>
        <source>Defend the bank with the foot, and send all the horse along the shore.</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation>Defender a margem com a infantaria, e mandar toda a cavalaria pela praia.</translation>
    </message>
    <message>
        <source>A strong right</source>
        <extracomment>argos-and-allies.tactic.yaml</extracomment>
        <translation>Uma direita forte</translation>
    </message>
    <message>
        <source>Charge with the best troops on the right.</source>
        <extracomment>argos-and-allies.tactic.yaml</extracomment>
        <translation>Carregar com as melhores tropas à direita.</translation>
    </message>
    <message>
        <source>Mantinea, 418 BC</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Mantineia, 418 a.C.</translation>
    </message>
    <message>
        <source>Sparta meets Argos, Mantinea and Athens on an open plain. Both lines edge to their right, and when King Agis stretches his left to match, a gap opens that nobody fills.

The order of battle and the dead follow Thucydides. The size of each contingent is a modern estimate, and the Spartan horse is a guess.</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Esparta enfrenta Argos, Mantineia e Atenas numa planície aberta. As duas linhas derivam para a direita, e quando o rei Ágis estica a esquerda para compensar, abre-se uma brecha que ninguém preenche.

A ordem de batalha e os mortos seguem Tucídides. O tamanho de cada contingente é uma estimativa moderna, e a cavalaria espartana é um palpite.</translation>
    </message>
    <message>
        <source>Sciritae</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Esquiritas</translation>
    </message>
    <message>
        <source>Veterans and freed helots</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Veteranos e hilotas libertos</translation>
    </message>
    <message>
        <source>Spartans</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Espartanos</translation>
    </message>
    <message>
        <source>Arcadians</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Arcádios</translation>
    </message>
    <message>
        <source>Argos and allies</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Argos e aliados</translation>
    </message>
    <message>
        <source>Athenians</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Atenienses</translation>
    </message>
    <message>
        <source>Athenian horse</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Cavaleiros atenienses</translation>
    </message>
    <message>
        <source>Argive levy</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Recrutas argivos</translation>
    </message>
    <message>
        <source>The Argive Thousand</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Mil de Argos</translation>
    </message>
    <message>
        <source>Mantineans</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Mantineus</translation>
    </message>
    <message>
        <source>The Spartan left breaks.</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>A esquerda espartana debanda.</translation>
    </message>
    <message>
        <source>The Argive levy runs before the Mantineans do.</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Os recrutas argivos fogem antes dos mantineus.</translation>
    </message>
    <message>
        <source>A steady advance</source>
        <extracomment>sparta.tactic.yaml</extracomment>
        <translation>Um avanço firme</translation>
    </message>
    <message>
        <source>Advance in step, win in the center and on the right, and then turn to rescue the left.</source>
        <extracomment>sparta.tactic.yaml</extracomment>
        <translation>Avançar a passo, vencer no centro e na direita, e então virar para socorrer a esquerda.</translation>
    </message>
    <message>
        <source>The crusaders have the Danube behind them, the Osam to the west and a long slope in front. The French knights can see only light horse on it, and will not wait for King Sigismund. The stakes, the archers and Bayezid&apos;s reserve lie beyond.

Only the rough size of the two armies is known. Every division of them, both deployments, the losses and the map are estimates.</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Os cruzados têm o Danúbio às costas, o Osam a oeste e uma longa encosta à frente. Os cavaleiros franceses só veem nela cavalaria ligeira, e não querem esperar pelo rei Sigismundo. As estacas, os arqueiros e a reserva de Bajazeto estão mais além.

Só se conhece o tamanho aproximado dos dois exércitos. Todas as suas divisões, as duas disposições, as baixas e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>A rearguard in the hedges</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation>Uma retaguarda nas sebes</translation>
    </message>
    <message>
        <source>Hold the road with picked archers, while the main body goes back to join the advance guard.</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation>Segurar a estrada com arqueiros escolhidos, enquanto o grosso recua para se juntar à guarda avançada.</translation>
    </message>
    <message>
        <source>Ride down the archers before they are ready, and keep going.</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation>Atropelar os arqueiros antes que estejam prontos, e seguir em frente.</translation>
    </message>
    <message>
        <source>Patay, 1429</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>Patay, 1429</translation>
    </message>
    <message>
        <source>The English are retreating, strung out along the road. The French vanguard finds their rearguard of archers before it has planted its stakes, and charges at once.

The totals and the losses follow the usual modern accounts. The split of the English, their spacing and the map are estimates.</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>Os ingleses se retiram, espalhados pela estrada. A vanguarda francesa encontra a retaguarda de arqueiros antes que ela finque as estacas, e carrega de imediato.

Os totais e as baixas seguem os relatos modernos usuais. A divisão dos ingleses, seu espaçamento e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Vanguard</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>Cavaleiros da vanguarda</translation>
    </message>
    <message>
        <source>Archers of Talbot</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>Arqueiros de Talbot</translation>
    </message>
    <message>
        <source>Archers of the main body</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>Arqueiros do grosso</translation>
    </message>
    <message>
        <source>Advance guard</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>Homens da guarda avançada</translation>
    </message>
    <message>
        <source>The rearguard is ridden down before the main body breaks.</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>A retaguarda é atropelada antes que o grosso debande.</translation>
    </message>
    <message>
        <source>Push with the whole phalanx. The king stays with the horse, and leaves when the day goes badly.</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation>Empurrar com toda a falange. O rei fica com a cavalaria, e vai embora quando o dia corre mal.</translation>
    </message>
    <message>
        <source>Pydna, 168 BC</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Pidna, 168 a.C.</translation>
    </message>
    <message>
        <source>The phalanx of King Perseus comes on across the plain, and nothing can stand against its front. Behind the Romans the ground rises, and is broken.

The totals are modern estimates, and the Macedonian losses follow Livy. The split of each army and the map are estimates.</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>A falange do rei Perseu avança pela planície, e nada resiste à sua frente. Atrás dos romanos o terreno sobe e é acidentado.

Os totais são estimativas modernas, e as baixas macedônias seguem Lívio. A divisão de cada exército e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Italian allies</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Aliados itálicos</translation>
    </message>
    <message>
        <source>Greek allies</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Aliados gregos</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Guardas</translation>
    </message>
    <message>
        <source>Thracians and mercenaries</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Trácios e mercenários</translation>
    </message>
    <message>
        <source>Light troops</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Soldados ligeiros</translation>
    </message>
    <message>
        <source>Macedonian horse</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Cavaleiros macedônios</translation>
    </message>
    <message>
        <source>The legions give ground, and then the phalanx breaks.</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>As legiões cedem terreno, e depois a falange debanda.</translation>
    </message>
    <message>
        <source>Give ground, then close</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Ceder terreno, depois avançar</translation>
    </message>
    <message>
        <source>Fall back onto the broken ground, attack with the elephants on the right, and then go into the gaps in the phalanx.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Recuar para o terreno acidentado, atacar com os elefantes pela direita, e então entrar nas brechas da falange.</translation>
    </message>
    <message>
        <source>Charge the center in a deep mass, with light foot hidden among the horse and an ambush in the woods.</source>
        <extracomment>alamanni.tactic.yaml</extracomment>
        <translation>Carregar contra o centro em massa profunda, com infantaria ligeira escondida entre os cavalos e uma emboscada no bosque.</translation>
    </message>
    <message>
        <source>Two lines</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Duas linhas</translation>
    </message>
    <message>
        <source>Meet the charge in close order, keep a second line to stop a breach, and put the horse on the right.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation>Receber a carga em ordem cerrada, guardar uma segunda linha para fechar brechas, e pôr a cavalaria à direita.</translation>
    </message>
    <message>
        <source>Strasbourg, 357</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Estrasburgo, 357</translation>
    </message>
    <message>
        <source>Julian leads a small, good army against the Alamanni, who have the Rhine at their backs and an ambush in the woods on their right.

The Roman total and both sides&apos; dead follow Ammianus. The Alamanni are put at the middle of the estimates, which run from 15,000 to 35,000. The split of each army and the map are estimates.</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Juliano conduz um exército pequeno e bom contra os alamanos, que têm o Reno às costas e uma emboscada no bosque à sua direita.

O total romano e os mortos dos dois lados seguem Amiano. Os alamanos estão no meio das estimativas, que vão de 15.000 a 35.000. A divisão de cada exército e o mapa são estimativas.</translation>
    </message>
    <message>
        <source>Auxilia</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Auxiliares</translation>
    </message>
    <message>
        <source>Reserve</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Soldados da reserva</translation>
    </message>
    <message>
        <source>Alamanni</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Alamanos</translation>
    </message>
    <message>
        <source>Warriors</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Guerreiros</translation>
    </message>
    <message>
        <source>Nobles</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Nobres</translation>
    </message>
    <message>
        <source>Ambush</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Emboscados</translation>
    </message>
    <message>
        <source>Alamannic horse</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Cavaleiros alamanos</translation>
    </message>
    <message>
        <source>The Roman horse breaks before the Alamanni do.</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>A cavalaria romana debanda antes dos alamanos.</translation>
    </message>
    <message>
        <source>Close through the snow</source>
        <extracomment>lancaster.tactic.yaml</extracomment>
        <translation>Avançar pela neve</translation>
    </message>
    <message>
        <source>Leave the ridge rather than stand under the arrows, and win by weight of numbers.</source>
        <extracomment>lancaster.tactic.yaml</extracomment>
        <translation>Deixar a crista em vez de ficar sob as flechas, e vencer pelo peso do número.</translation>
    </message>
    <message>
        <source>Towton, 1461</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Towton, 1461</translation>
    </message>
    <message>
        <source>Two English armies meet on a plateau in a snowstorm. The wind carries the Yorkist arrows and makes the Lancastrian ones fall short. The Duke of Norfolk is still hours away, and the flooded Cock Beck runs behind the Lancastrian right.

All the numbers are estimates, well below those of the chronicles. The wind is shown as a small supply of Lancastrian arrows.</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Dois exércitos ingleses se encontram num planalto, sob uma nevasca. O vento leva as flechas de York e faz as de Lancaster caírem antes do alvo. O duque de Norfolk ainda está a horas dali, e o ribeiro Cock, em cheia, corre atrás da direita de Lancaster.

Todos os números são estimativas, bem abaixo dos das crônicas. O vento é representado por um pequeno estoque de flechas de Lancaster.</translation>
    </message>
    <message>
        <source>York</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Casa de York</translation>
    </message>
    <message>
        <source>Billmen</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Alabardeiros</translation>
    </message>
    <message>
        <source>Men of Norfolk</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Homens de Norfolk</translation>
    </message>
    <message>
        <source>Lancaster</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Casa de Lancaster</translation>
    </message>
    <message>
        <source>The Yorkists are pushed back, and Lancaster breaks only after Norfolk arrives.</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Os homens de York são empurrados para trás, e Lancaster só debanda depois que Norfolk chega.</translation>
    </message>
    <message>
        <source>Shoot, and hold for Norfolk</source>
        <extracomment>york.tactic.yaml</extracomment>
        <translation>Atirar e esperar por Norfolk</translation>
    </message>
    <message>
        <source>Sting the enemy into attacking, hold the line, and strike their left when Norfolk arrives.</source>
        <extracomment>york.tactic.yaml</extracomment>
        <translation>Provocar o inimigo a atacar, segurar a linha, e golpear sua esquerda quando Norfolk chegar.</translation>
    </message>
    <message>
        <source>The foot stands in one wide line and pins the enemy. The horse keeps back until then, and rides round both ends. If the enemy has not come in 40 minutes, the foot goes to him.</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation>A infantaria forma uma só linha larga e prende o inimigo. A cavalaria fica atrás até então, e contorna as duas pontas. Se o inimigo não vier em 40 minutos, a infantaria vai até ele.</translation>
    </message>
    <message>
        <source>How far defenders go from their post to attack an enemy on a friend&apos;s flank or rear.</source>
        <extracomment>The key flank_help_m</extracomment>
        <translation>Até onde os defensores se afastam do posto para atacar um inimigo no flanco ou na retaguarda de um amigo.</translation>
    </message>
    <message>
        <source>Horse pulls back from the front of foot that it has not shaken after this long.</source>
        <extracomment>The key recoil_s</extracomment>
        <translation>Depois deste tempo, a cavalaria recua da frente de uma infantaria que não conseguiu abalar.</translation>
    </message>
    <message>
        <source>A line that defends bends back an open end when an enemy comes round it within this distance.</source>
        <extracomment>The key bend_back_m</extracomment>
        <translation>Uma linha que defende dobra para trás uma ponta aberta quando um inimigo a contorna a até esta distância.</translation>
    </message>
    <message>
        <source>Cohesion lost is also this times the share of the block that is hit, whether or not armour saves it. This can make foot waver, but not rout.</source>
        <extracomment>The key disorder</extracomment>
        <translation>Perde-se também de coesão este valor vezes a parcela do bloco que é atingida, quer a armadura a salve, quer não. Isso pode fazer a infantaria vacilar, mas não debandar.</translation>
    </message>
    <message>
        <source>Multiplies the speed of formed troops that are being shot at.</source>
        <extracomment>The key slowed</extracomment>
        <translation>Multiplica a velocidade de tropas em formação que estão sob tiro.</translation>
    </message>
    <message>
        <source>A charge is divided by 1 plus this times the number of charges that the block has already made.</source>
        <extracomment>The key fade</extracomment>
        <translation>Uma carga é dividida por 1 mais este valor vezes o número de cargas que o bloco já fez.</translation>
    </message>
    <message>
        <source>Cohesion lost by a block that turns its back to leave a melee.</source>
        <extracomment>The key turning_back</extracomment>
        <translation>Coesão perdida por um bloco que dá as costas para sair de um corpo a corpo.</translation>
    </message>
    <message>
        <source>The share of a charge by elephants or chariots that troops in loose order avoid.</source>
        <extracomment>The key dodge</extracomment>
        <translation>A parcela de uma carga de elefantes ou carros que tropas em ordem aberta evitam.</translation>
    </message>
    <message>
        <source>Blows grow by this share for each supporting block behind.</source>
        <extracomment>The key depth</extracomment>
        <translation>Os golpes crescem esta parcela para cada bloco de apoio atrás.</translation>
    </message>
    <message>
        <source>The dread of an enemy on the flank or rear halves after this long in contact.</source>
        <extracomment>The key flank_fade_s</extracomment>
        <translation>O pavor de um inimigo no flanco ou na retaguarda cai à metade depois deste tempo em contato.</translation>
    </message>
    <message>
        <source>The length of one bout of melee, or of one lull.</source>
        <extracomment>The key bout_s</extracomment>
        <translation>A duração de um embate do corpo a corpo, ou de uma pausa.</translation>
    </message>
    <message>
        <source>The chance that two fronts draw apart for a bout, and strike no blows.</source>
        <extracomment>The key lull_chance</extracomment>
        <translation>A chance de duas frentes se afastarem por um embate, sem trocar golpes.</translation>
    </message>
    <message>
        <source>The share of a flank&apos;s or rear&apos;s weakness that a full block makes good by turning its rear ranks outward, as the shock fades.</source>
        <extracomment>The key turned_ranks</extracomment>
        <translation>A parcela da fraqueza do flanco ou da retaguarda que um bloco completo compensa virando para fora as últimas fileiras, à medida que o choque passa.</translation>
    </message>
    <message>
        <source>A block that is outfought loses more cohesion, by this times (odds - 1) squared, divided by the odds. A close fight hardly feels it.</source>
        <extracomment>The key losing_strain</extracomment>
        <translation>Um bloco superado na luta perde mais coesão: este valor vezes (desvantagem - 1) ao quadrado, dividido pela desvantagem. Uma luta equilibrada mal o sente.</translation>
    </message>
    <message>
        <source>How many of a beaten army&apos;s foot each of the winner&apos;s pursuing riders catches beyond the field, when there are many more of them than riders.</source>
        <extracomment>The key beyond_field</extracomment>
        <translation>Quantos infantes de um exército vencido cada cavaleiro perseguidor do vencedor apanha além do campo, quando eles são muito mais numerosos que os cavaleiros.</translation>
    </message>
    <message>
        <source>How near formed enemies must stand to shut a direction. Ringed lines lose heart and ringed fugitives surrender. Other fugitives slip through.</source>
        <extracomment>The key ring_m</extracomment>
        <translation>A que distância inimigos em formação fecham uma direção. Linhas cercadas perdem o ânimo e fugitivos cercados se rendem. Os outros fugitivos escapam por entre eles.</translation>
    </message>
    <message>
        <source>The share of the eight directions that enemies or impassable ground must shut to make a ring.</source>
        <extracomment>The key ring_share</extracomment>
        <translation>A parcela das oito direções que inimigos ou terreno intransponível devem fechar para formar um cerco.</translation>
    </message>
    <message>
        <source>A block wavers when its cohesion falls below this.</source>
        <extracomment>The key wavers_at</extracomment>
        <translation>Um bloco vacila quando sua coesão cai abaixo deste valor.</translation>
    </message>
    <message>
        <source>Fugitives can rally once no enemy is this near.</source>
        <extracomment>The key rally_clear_m</extracomment>
        <translation>Os fugitivos podem se reagrupar quando não há inimigo a esta distância.</translation>
    </message>
    <message>
        <source>The chance per minute that they rally. It doubles near their commander, and near steady friends.</source>
        <extracomment>The key rally_per_minute</extracomment>
        <translation>A chance por minuto de se reagruparem. Ela dobra perto do comandante, e perto de amigos firmes.</translation>
    </message>
    <message>
        <source>The cohesion of a block that has just rallied. Its steadiness is also multiplied by the square root of this.</source>
        <extracomment>The key rallies_with</extracomment>
        <translation>A coesão de um bloco que acaba de se reagrupar. Sua firmeza também é multiplicada pela raiz quadrada deste valor.</translation>
    </message>
    <message>
        <source>The largest share by which luck changes blows in one bout, once for the line and once for the block.</source>
        <extracomment>The key bout</extracomment>
        <translation>A maior parcela em que a sorte altera os golpes num embate, uma vez para a linha e uma vez para o bloco.</translation>
    </message>
    <message>
        <source>What arrows, stakes and a commander cost.</source>
        <extracomment>The key prices</extracomment>
        <translation>Quanto custam flechas, estacas e um comandante.</translation>
    </message>
    <message>
        <source>The share of a shooter&apos;s cost that pays for its usual supply. That part grows with the square root of `ammunition`.</source>
        <extracomment>The key missiles</extracomment>
        <translation>A parcela do custo de um atirador que paga sua munição habitual. Essa parte cresce com a raiz quadrada de `ammunition`.</translation>
    </message>
    <message>
        <source>Stakes add this share to a contingent&apos;s cost.</source>
        <extracomment>The key stakes</extracomment>
        <translation>As estacas somam esta parcela ao custo de um contingente.</translation>
    </message>
    <message>
        <source>A commander adds this share to the whole army&apos;s cost.</source>
        <extracomment>The key commander</extracomment>
        <translation>Um comandante soma esta parcela ao custo de todo o exército.</translation>
    </message>
    <message>
        <source>Beacon Hill</source>
        <extracomment>first.battle.yaml
----------
marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Morro do Farol</translation>
    </message>
    <message>
        <source>Black Wood</source>
        <extracomment>first.battle.yaml
----------
marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Mata Negra</translation>
    </message>
    <message>
        <source>The Aller</source>
        <extracomment>first.battle.yaml
----------
marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Rio Aller</translation>
    </message>
    <message>
        <source>The river</source>
        <extracomment>valley.battle.yaml</extracomment>
        <translation>O rio</translation>
    </message>
    <message>
        <source>Long Wood</source>
        <extracomment>valley.battle.yaml</extracomment>
        <translation>Mata Comprida</translation>
    </message>
    <message>
        <source>Old Mill</source>
        <extracomment>enemy_at.battle.yaml
----------
to_landmark.battle.yaml</extracomment>
        <translation>Moinho Velho</translation>
    </message>
    <message>
        <source>horn</source>
        <extracomment>signal.battle.yaml
----------
carthage.tactic.yaml
----------
rome.tactic.yaml
----------
france.tactic.yaml
----------
sparta.tactic.yaml
----------
ottomans.tactic.yaml
----------
solution.tactic.yaml
----------
hammer-and-anvil.tactic.yaml</extracomment>
        <translation>trompa</translation>
    </message>
    <message>
        <source>Main line</source>
        <extracomment>to_friend.battle.yaml</extracomment>
        <translation>Linha principal</translation>
    </message>
    <message>
        <source>Agincourt Wood</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>Bosque de Azincourt</translation>
    </message>
    <message>
        <source>Tramecourt Wood</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>Bosque de Tramecourt</translation>
    </message>
    <message>
        <source>The ploughland</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation>A terra arada</translation>
    </message>
    <message>
        <source>Forest of Arsuf</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>Floresta de Arsuf</translation>
    </message>
    <message>
        <source>The shore</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation>A praia</translation>
    </message>
    <message>
        <source>The Aufidus</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation>Rio Áufido</translation>
    </message>
    <message>
        <source>Hasdrubal</source>
        <extracomment>carthage.tactic.yaml</extracomment>
        <translation>Asdrúbal</translation>
    </message>
    <message>
        <source>Left Africans</source>
        <extracomment>carthage.tactic.yaml</extracomment>
        <translation>Africanos da esquerda</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>carthage.tactic.yaml</extracomment>
        <translation>Cortina</translation>
    </message>
    <message>
        <source>Crescent</source>
        <extracomment>carthage.tactic.yaml</extracomment>
        <translation>Meia-lua</translation>
    </message>
    <message>
        <source>Right Africans</source>
        <extracomment>carthage.tactic.yaml</extracomment>
        <translation>Africanos da direita</translation>
    </message>
    <message>
        <source>Road to Carrhae</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation>Estrada de Carras</translation>
    </message>
    <message>
        <source>The Lys</source>
        <extracomment>marches.campaign.yaml
----------
courtrai.battle.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Rio Lys</translation>
    </message>
    <message>
        <source>Groeninge Brook</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation>Riacho Groeninge</translation>
    </message>
    <message>
        <source>The Windmill</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>O moinho de vento</translation>
    </message>
    <message>
        <source>Valley of the Clerks</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Vale dos Clérigos</translation>
    </message>
    <message>
        <source>The Maye</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation>Rio Maye</translation>
    </message>
    <message>
        <source>The Dogs&apos; Heads</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation>As Cabeças de Cão</translation>
    </message>
    <message>
        <source>The marsh</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>O pântano</translation>
    </message>
    <message>
        <source>The camp</source>
        <extracomment>dorylaeum.battle.yaml</extracomment>
        <translation>O acampamento</translation>
    </message>
    <message>
        <source>The cleared ground</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation>O terreno limpo</translation>
    </message>
    <message>
        <source>Senlac Hill</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Colina de Senlac</translation>
    </message>
    <message>
        <source>Telham Hill</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Colina de Telham</translation>
    </message>
    <message>
        <source>The Weald</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation>Floresta de Weald</translation>
    </message>
    <message>
        <source>The Hydaspes</source>
        <extracomment>hydaspes.battle.yaml</extracomment>
        <translation>Rio Hidaspes</translation>
    </message>
    <message>
        <source>The Pinarus</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Rio Pínaro</translation>
    </message>
    <message>
        <source>Gulf of Issus</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Golfo de Isso</translation>
    </message>
    <message>
        <source>Amanus foothills</source>
        <extracomment>issus.battle.yaml</extracomment>
        <translation>Sopé do Amano</translation>
    </message>
    <message>
        <source>The Spartan ditch</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation>O fosso espartano</translation>
    </message>
    <message>
        <source>Plain of Mantinea</source>
        <extracomment>mantinea.battle.yaml</extracomment>
        <translation>Planície de Mantineia</translation>
    </message>
    <message>
        <source>Great Marsh</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Grande Pântano</translation>
    </message>
    <message>
        <source>Bay of Marathon</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>Baía de Maratona</translation>
    </message>
    <message>
        <source>The foothills</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation>O sopé dos montes</translation>
    </message>
    <message>
        <source>The Danube</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>Rio Danúbio</translation>
    </message>
    <message>
        <source>The stakes</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation>As estacas</translation>
    </message>
    <message>
        <source>The hedges</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>As sebes</translation>
    </message>
    <message>
        <source>Road to Patay</source>
        <extracomment>patay.battle.yaml</extracomment>
        <translation>Estrada de Patay</translation>
    </message>
    <message>
        <source>Slopes of Olocrus</source>
        <extracomment>pydna.battle.yaml</extracomment>
        <translation>Encostas do Olocro</translation>
    </message>
    <message>
        <source>The Rhine</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>Rio Reno</translation>
    </message>
    <message>
        <source>The ambush wood</source>
        <extracomment>strasbourg.battle.yaml</extracomment>
        <translation>O bosque da emboscada</translation>
    </message>
    <message>
        <source>Cock Beck</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Riacho Cock</translation>
    </message>
    <message>
        <source>Towton Dale</source>
        <extracomment>towton.battle.yaml</extracomment>
        <translation>Vale de Towton</translation>
    </message>
    <message>
        <source>Sitting still</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Parados</translation>
    </message>
    <message>
        <source>Nobody is in control once a battle starts. Your knights have no order but to stand, and Red’s longbowmen are coming into range.</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Depois que a batalha começa, ninguém está no comando. Seus cavaleiros só têm ordem de ficar parados, e os arqueiros do Vermelho estão chegando ao alcance.</translation>
    </message>
    <message>
        <source>Orders</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Ordens</translation>
    </message>
    <message>
        <source>Knights ride down archers who have nobody to guard them, but only if they are told to.</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Cavaleiros atropelam arqueiros sem proteção, mas só se receberem a ordem.</translation>
    </message>
    <message>
        <source>Drag the gold arrow in front of the knights onto Red’s longbowmen, and let go.</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Arraste a seta dourada, à frente dos cavaleiros, até os arqueiros do Vermelho, e solte.</translation>
    </message>
    <message>
        <source>An arrow is an order. Where you drop it says what the line will do.</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Uma seta é uma ordem. O lugar onde você a solta diz o que a linha fará.</translation>
    </message>
    <message>
        <source>Wait and see</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Esperar para ver</translation>
    </message>
    <message>
        <source>Shoot them down</source>
        <extracomment>arrows.battle.yaml</extracomment>
        <translation>Abatê-los a flechadas</translation>
    </message>
    <message>
        <source>The slots are below the map, and the five dots on each set its rank. Your strongest troops go to the slots with the highest ranks.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>As vagas ficam abaixo do mapa, e os cinco pontos de cada uma definem seu grau. Suas tropas mais fortes vão para as vagas de grau mais alto.</translation>
    </message>
    <message>
        <source>In “Left flank”, click the fifth dot on each of the two slots. The men-at-arms and the warband change places.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation>Em “Flanco esquerdo”, clique no quinto ponto de cada uma das duas vagas. Os homens de armas e o bando de guerreiros trocam de lugar.</translation>
    </message>
    <message>
        <source>Click the line on your right flank. In its rule, change “the battle starts” to “melee starts”.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation>Clique na linha do seu flanco direito. Na regra dela, troque “a batalha começa” por “o corpo a corpo começa”.</translation>
    </message>
    <message>
        <source>Drag the head of each wing’s arrow to the end of Red’s line that is nearer to it.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation>Arraste a ponta da seta de cada ala até a extremidade mais próxima da linha do Vermelho.</translation>
    </message>
    <message>
        <source>Click the front line of your center. In its rule, change “ranged attack” to “skirmish”.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation>Clique na primeira linha do seu centro. Na regra dela, troque “atacar de longe” por “escaramuçar”.</translation>
    </message>
    <message>
        <source>Below the map, click “Add a line” in “Center”. Half of your men-at-arms move into it. Let it defend.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation>Abaixo do mapa, clique em “Adicionar uma linha” no “Centro”. Metade dos seus homens de armas vai para ela. Deixe-a defender.</translation>
    </message>
    <message>
        <source>Drag an arrow from your line onto the top of the hill.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation>Arraste uma seta da sua linha até o alto da colina.</translation>
    </message>
    <message>
        <source>The only way across</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>A única passagem</translation>
    </message>
    <message>
        <source>Red has half as many men again as you, and must cross the river by one ford. Watch what happens once all of them are over.</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>O Vermelho tem 50% mais homens que você, e precisa cruzar o rio por um único vau. Veja o que acontece depois que todos atravessam.</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>In the ford they have bad footing, and only a few can fight at once. You are nearer to it than they are.</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>No vau eles pisam mal, e só uns poucos lutam de cada vez. Você está mais perto dele do que eles.</translation>
    </message>
    <message>
        <source>Drag an arrow from your line onto “Ford End”. The line marches there, and then defends.</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>Arraste uma seta da sua linha até a “Saída do Vau”. A linha marcha até lá, e então defende.</translation>
    </message>
    <message>
        <source>An order can name a place, such as a landmark, a hill or a wood. Name the ground that does your fighting for you.</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>Uma ordem pode citar um lugar, como um marco, uma colina ou um bosque. Cite o terreno que luta por você.</translation>
    </message>
    <message>
        <source>Stand back</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>Ficar para trás</translation>
    </message>
    <message>
        <source>Through the ford</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>Pelo vau</translation>
    </message>
    <message>
        <source>Ford End</source>
        <extracomment>places.battle.yaml</extracomment>
        <translation>Saída do Vau</translation>
    </message>
    <message>
        <source>Hold the ford</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation>Guardar o vau</translation>
    </message>
    <message>
        <source>Wait for the horn</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Espere a trompa</translation>
    </message>
    <message>
        <source>Your swordsmen march up to Red’s spearmen, sound a horn, and attack. Your knights are much faster, and do not wait for it.</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Seus espadachins marcham até os lanceiros do Vermelho, tocam uma trompa e atacam. Seus cavaleiros são bem mais rápidos, e não esperam por ela.</translation>
    </message>
    <message>
        <source>Signals</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Sinais</translation>
    </message>
    <message>
        <source>Spearmen who have nobody in front of them turn to meet a charge. Look at when the swordsmen give their signal.</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Lanceiros sem ninguém à frente se viram para receber a carga. Veja quando os espadachins dão o sinal.</translation>
    </message>
    <message>
        <source>Click the knights. In their rule, click “the battle starts” and choose “a signal is given”.</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Clique nos cavaleiros. Na regra deles, clique em “a batalha começa” e escolha “um sinal é dado”.</translation>
    </message>
    <message>
        <source>A signal ties one line’s order to another’s, however long the march takes on the day.</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Um sinal liga a ordem de uma linha à de outra, por mais que a marcha demore no dia.</translation>
    </message>
    <message>
        <source>Everyone at once</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Todos de uma vez</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <extracomment>signals.battle.yaml</extracomment>
        <translation>Aguentar firme</translation>
    </message>
    <message>
        <source>On the horn</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation>Ao som da trompa</translation>
    </message>
    <message>
        <source>Bait</source>
        <extracomment>double-envelopment.tactic.yaml</extracomment>
        <translation>Isca</translation>
    </message>
    <message>
        <source>Left foot</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation>Infantes da esquerda</translation>
    </message>
    <message>
        <source>Left hammer</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation>Martelo esquerdo</translation>
    </message>
    <message>
        <source>Anvil</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation>Bigorna</translation>
    </message>
    <message>
        <source>Right foot</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation>Infantes da direita</translation>
    </message>
    <message>
        <source>Right hammer</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation>Martelo direito</translation>
    </message>
    <message>
        <source>Refused line</source>
        <extracomment>oblique-order.tactic.yaml</extracomment>
        <translation>Linha recuada</translation>
    </message>
    <message>
        <source>Strong wing</source>
        <extracomment>oblique-order.tactic.yaml</extracomment>
        <translation>Ala forte</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>shield-wall.tactic.yaml</extracomment>
        <translation>Muralha</translation>
    </message>
    <message>
        <source>First line</source>
        <extracomment>three-lines.tactic.yaml</extracomment>
        <translation>Primeira linha</translation>
    </message>
    <message>
        <source>Second line</source>
        <extracomment>three-lines.tactic.yaml</extracomment>
        <translation>Segunda linha</translation>
    </message>
    <message>
        <source>Multiplies its `rashness` when it is told not to pursue.</source>
        <extracomment>The key impetuosity</extracomment>
        <translation>Multiplica sua `rashness` quando tem ordem de não perseguir.</translation>
    </message>
    <message>
        <source>What each formation does. Besides this, a square has no flank or rear, and a loose line is in loose order.</source>
        <extracomment>The key formations</extracomment>
        <translation>O que cada formação faz. Além disso, um quadrado não tem flanco nem retaguarda, e uma linha dispersa fica em ordem dispersa.</translation>
    </message>
    <message>
        <source>The least time that it takes to form.</source>
        <extracomment>The key form_s</extracomment>
        <translation>O tempo mínimo que leva para se formar.</translation>
    </message>
    <message>
        <source>Multiplies speed.</source>
        <extracomment>The key speed</extracomment>
        <translation>Multiplica a velocidade.</translation>
    </message>
    <message>
        <source>Multiplies the losses that it inflicts in melee.</source>
        <extracomment>The key blows</extracomment>
        <translation>Multiplica as baixas que causa no corpo a corpo.</translation>
    </message>
    <message>
        <source>Multiplies the force of its charge.</source>
        <extracomment>The key charge</extracomment>
        <translation>Multiplica a força da sua carga.</translation>
    </message>
    <message>
        <source>The War of the Marches</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>A Guerra das Marcas</translation>
    </message>
    <message>
        <source>The Margrave has taken the border country while its lord lay dying. You have one army with which to win it back, and six battles to do it in. He trusts his horse above all, and he remembers every plan that he has met.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>O Margrave tomou a terra da fronteira enquanto o senhor dela agonizava. Você tem um exército para reconquistá-la, e seis batalhas para isso. Ele confia acima de tudo na cavalaria, e lembra de cada plano que já enfrentou.</translation>
    </message>
    <message>
        <source>The Margrave</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>O Margrave</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <extracomment>marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Morro da Forca</translation>
    </message>
    <message>
        <source>Windmill Ridge</source>
        <extracomment>marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Crista do Moinho</translation>
    </message>
    <message>
        <source>Chapel Hill</source>
        <extracomment>marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Morro da Capela</translation>
    </message>
    <message>
        <source>Raven Down</source>
        <extracomment>marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Colina do Corvo</translation>
    </message>
    <message>
        <source>The Abbot&apos;s Wood</source>
        <extracomment>marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>Mata do Abade</translation>
    </message>
    <message>
        <source>The Chase</source>
        <extracomment>marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>A Coutada</translation>
    </message>
    <message>
        <source>The Wend</source>
        <extracomment>marches.campaign.yaml
----------
medieval.period.yaml</extracomment>
        <translation>O Wend</translation>
    </message>
    <message>
        <source>Westmark</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Westmark</translation>
    </message>
    <message>
        <source>Ostmark</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Ostmark</translation>
    </message>
    <message>
        <source>The tax collectors</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Os cobradores de impostos</translation>
    </message>
    <message>
        <source>A small escort guards the year&apos;s taxes.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Uma pequena escolta guarda os impostos do ano.</translation>
    </message>
    <message>
        <source>The hill villages</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>As aldeias da serra</translation>
    </message>
    <message>
        <source>Save the villages from a raid, and their hunters will follow you.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Salve as aldeias de um saque, e seus caçadores seguirão você.</translation>
    </message>
    <message>
        <source>The toll bridge</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>A ponte do pedágio</translation>
    </message>
    <message>
        <source>Whoever holds the crossing takes its tolls.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Quem domina a travessia fica com o pedágio.</translation>
    </message>
    <message>
        <source>The forest road</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>A estrada da floresta</translation>
    </message>
    <message>
        <source>Outlaws will ride for whoever keeps the Margrave out of their woods.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Os foragidos cavalgarão por quem mantiver o Margrave longe de suas matas.</translation>
    </message>
    <message>
        <source>The harvest</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>A colheita</translation>
    </message>
    <message>
        <source>He means to burn the corn before it is in.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Ele quer queimar o trigo antes que seja colhido.</translation>
    </message>
    <message>
        <source>The silver mine</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>A mina de prata</translation>
    </message>
    <message>
        <source>It is well guarded, and worth it.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>É bem guardada, e vale a pena.</translation>
    </message>
    <message>
        <source>The ford</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>O vau</translation>
    </message>
    <message>
        <source>His main army must cross here.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>O grosso do exército dele tem de cruzar aqui.</translation>
    </message>
    <message>
        <source>The hostages</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Os reféns</translation>
    </message>
    <message>
        <source>Free their sons, and the old families will take your side.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Liberte os filhos delas, e as velhas famílias ficarão do seu lado.</translation>
    </message>
    <message>
        <source>The high pass</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>O desfiladeiro</translation>
    </message>
    <message>
        <source>Close the pass to his mercenaries.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Feche o desfiladeiro aos mercenários dele.</translation>
    </message>
    <message>
        <source>The baggage train</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>O comboio de bagagem</translation>
    </message>
    <message>
        <source>His war chest travels with it.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>O tesouro de guerra dele viaja ali.</translation>
    </message>
    <message>
        <source>Before the walls</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Diante das muralhas</translation>
    </message>
    <message>
        <source>Meet him in the open, with all that he has left.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Enfrente-o em campo aberto, com tudo o que lhe resta.</translation>
    </message>
    <message>
        <source>The last stand</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>A última resistência</translation>
    </message>
    <message>
        <source>Wait for him on your own ground, while he gathers more men.</source>
        <extracomment>marches.campaign.yaml</extracomment>
        <translation>Espere-o no seu próprio terreno, enquanto ele reúne mais homens.</translation>
    </message>
    <message>
        <source>Greece and Persia</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>Grécia e Pérsia</translation>
    </message>
    <message>
        <source>Shrine Hill</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>Morro do Santuário</translation>
    </message>
    <message>
        <source>The Old Acropolis</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>A Velha Acrópole</translation>
    </message>
    <message>
        <source>Olive Ridge</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>Crista das Oliveiras</translation>
    </message>
    <message>
        <source>Goat Hill</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>Morro das Cabras</translation>
    </message>
    <message>
        <source>The Watchtower</source>
        <extracomment>classical.period.yaml
----------
roman.period.yaml</extracomment>
        <translation>A Atalaia</translation>
    </message>
    <message>
        <source>The Sacred Grove</source>
        <extracomment>classical.period.yaml
----------
roman.period.yaml</extracomment>
        <translation>O Bosque Sagrado</translation>
    </message>
    <message>
        <source>The Oaks</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>O Carvalhal</translation>
    </message>
    <message>
        <source>Wolf Wood</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>Mata do Lobo</translation>
    </message>
    <message>
        <source>The Asopus</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>O Asopo</translation>
    </message>
    <message>
        <source>The Cephissus</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>O Cefiso</translation>
    </message>
    <message>
        <source>The Peneus</source>
        <extracomment>classical.period.yaml</extracomment>
        <translation>O Peneu</translation>
    </message>
    <message>
        <source>The late Middle Ages</source>
        <extracomment>medieval.period.yaml</extracomment>
        <translation>O fim da Idade Média</translation>
    </message>
    <message>
        <source>Rome and its enemies</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>Roma e seus inimigos</translation>
    </message>
    <message>
        <source>Camp Hill</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>Morro do Acampamento</translation>
    </message>
    <message>
        <source>The Old Fort</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>O Velho Forte</translation>
    </message>
    <message>
        <source>Vine Ridge</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>Crista das Vinhas</translation>
    </message>
    <message>
        <source>Eagle Hill</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>Morro da Águia</translation>
    </message>
    <message>
        <source>The Beeches</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>O Faial</translation>
    </message>
    <message>
        <source>Boar Wood</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>Mata do Javali</translation>
    </message>
    <message>
        <source>The Trebia</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>O Trébia</translation>
    </message>
    <message>
        <source>The Metaurus</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>O Metauro</translation>
    </message>
    <message>
        <source>The Arar</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>O Arar</translation>
    </message>
    <message>
        <source>Gaul</source>
        <extracomment>roman.period.yaml</extracomment>
        <translation>Gália</translation>
    </message>
    <message>
        <source>What the rulebook and replays say of the mod.</source>
        <extracomment>The key about</extracomment>
        <translation>O que o livro de regras e os replays dizem do mod.</translation>
    </message>
    <message>
        <source>The mod&apos;s name.</source>
        <extracomment>The key name</extracomment>
        <translation>O nome do mod.</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <extracomment>The key author</extracomment>
        <translation>Quem o fez.</translation>
    </message>
    <message>
        <source>Its version.</source>
        <extracomment>The key version</extracomment>
        <translation>A sua versão.</translation>
    </message>
    <message>
        <source>Takes out the earlier troops, weapons, armour and damage types that the mod neither names nor needs.</source>
        <extracomment>The key from_nothing</extracomment>
        <translation>Retira as tropas, armas, armaduras e tipos de dano anteriores que o mod não cita e de que não precisa.</translation>
    </message>
    <message>
        <source>How its missiles are drawn.</source>
        <extracomment>The key look</extracomment>
        <translation>Como os seus projéteis são desenhados.</translation>
    </message>
    <message>
        <source>Drawn in place of each missile, point up.</source>
        <extracomment>The key picture</extracomment>
        <translation>Desenhada no lugar de cada projétil, com a ponta para cima.</translation>
    </message>
    <message>
        <source>The id of a picture, or of a shipped type whose icon it uses.</source>
        <extracomment>The key icon</extracomment>
        <translation>O id de uma imagem, ou de um tipo original cujo ícone usa.</translation>
    </message>
    <message>
        <source>The id of a picture, or of a shipped type whose icon it uses. If left out: its own, its parent&apos;s, or its category&apos;s.</source>
        <extracomment>The key icon</extracomment>
        <translation>O id de uma imagem, ou de um tipo original cujo ícone usa. Se omitido: o seu próprio, o do tipo em que se baseia ou o da categoria.</translation>
    </message>
    <message>
        <source>Its soldiers, seen close up. What is left out goes with its icon.</source>
        <extracomment>The key figure</extracomment>
        <translation>Os seus soldados, vistos de perto. O que for omitido acompanha o ícone.</translation>
    </message>
    <message>
        <source>What it rides.</source>
        <extracomment>The key mount</extracomment>
        <translation>O que monta.</translation>
    </message>
    <message>
        <source>What it wields.</source>
        <extracomment>The key arm</extracomment>
        <translation>O que empunha.</translation>
    </message>
    <message>
        <source>Its shield.</source>
        <extracomment>The key shield</extracomment>
        <translation>O seu escudo.</translation>
    </message>
    <message>
        <source>What it wears on its head.</source>
        <extracomment>The key head</extracomment>
        <translation>O que usa na cabeça.</translation>
    </message>
    <message>
        <source>Drawn in place of the soldier: seen from above, with the front up.</source>
        <extracomment>The key picture</extracomment>
        <translation>Desenhada no lugar do soldado: vista de cima, com a frente para cima.</translation>
    </message>
    <message>
        <source>Six hex digits, in place of its look&apos;s colour.</source>
        <extracomment>The key colour</extracomment>
        <translation>Seis dígitos hexadecimais, no lugar da cor da sua aparência.</translation>
    </message>
    <message>
        <source>Drawn on each cell, in place of its look&apos;s marks.</source>
        <extracomment>The key picture</extracomment>
        <translation>Desenhada em cada célula, no lugar das marcas da sua aparência.</translation>
    </message>
    <message>
        <source>The mod&apos;s own artwork. Each SVG file in its folder `pictures` is one too.</source>
        <extracomment>The key pictures</extracomment>
        <translation>A arte do próprio mod. Cada arquivo SVG na sua pasta `pictures` também é uma imagem.</translation>
    </message>
    <message>
        <source>Shown to designers.</source>
        <extracomment>The key name</extracomment>
        <translation>Mostrado aos designers.</translation>
    </message>
    <message>
        <source>Its SVG text. Only plain shapes are drawn, and black takes the colour of the side.</source>
        <extracomment>The key svg</extracomment>
        <translation>O seu texto SVG. Só formas simples são desenhadas, e o preto toma a cor do lado.</translation>
    </message>
    <message>
        <source>The mod&apos;s names and texts in the window&apos;s languages.</source>
        <extracomment>The key translations</extracomment>
        <translation>Os nomes e textos do mod nos idiomas da janela.</translation>
    </message>
    <message>
        <source>A name or a text, exactly as the mod has it.</source>
        <extracomment>The key name</extracomment>
        <translation>Um nome ou um texto, exatamente como está no mod.</translation>
    </message>
    <message>
        <source>It in English.</source>
        <extracomment>The key en</extracomment>
        <translation>O mesmo em inglês.</translation>
    </message>
    <message>
        <source>It in Portuguese.</source>
        <extracomment>The key pt</extracomment>
        <translation>O mesmo em português.</translation>
    </message>
</context>
<context>
    <name>acies::Words</name>
    <message>
        <source>Soldiers</source>
        <translation>Soldados</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Baixas</translation>
    </message>
    <message>
        <source>Of those, in flight</source>
        <translation>Destas, na fuga</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Fugiram</translation>
    </message>
    <message>
        <source>Still on the field</source>
        <translation>Ainda em campo</translation>
    </message>
    <message>
        <source>The armies as they were drawn up</source>
        <translation>Os exércitos como foram dispostos</translation>
    </message>
    <message>
        <source>The plan of %1</source>
        <translation>Plano: %1</translation>
    </message>
    <message>
        <source>A battle</source>
        <translation>Uma batalha</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>pt-BR</translation>
    </message>
    <message>
        <source>stand in front of the center</source>
        <translation>ficar à frente do centro</translation>
    </message>
    <message>
        <source>stand behind the center</source>
        <translation>ficar atrás do centro</translation>
    </message>
    <message>
        <source>stand on both wings</source>
        <translation>ficar nas duas alas</translation>
    </message>
    <message>
        <source>all stand on the left</source>
        <translation>ficar todos à esquerda</translation>
    </message>
    <message>
        <source>all stand on the right</source>
        <translation>ficar todos à direita</translation>
    </message>
    <message>
        <source>stand in front, across all three sectors</source>
        <translation>ficar à frente, nos três setores</translation>
    </message>
    <message>
        <source>%1 on their %2</source>
        <translation>%1 (visando os %2)</translation>
    </message>
    <message>
        <source>%1 from the start</source>
        <translation>%1 desde o início</translation>
    </message>
    <message>
        <source>%1 %2 min after %3</source>
        <translation>%1 %2 min depois que %3</translation>
    </message>
    <message>
        <source>%1 when %2</source>
        <translation>%1 quando %2</translation>
    </message>
    <message>
        <source>as now, then %1</source>
        <translation>como agora, e depois %1</translation>
    </message>
    <message>
        <source>stand %1 m back</source>
        <translation>ficar %1 m atrás</translation>
    </message>
    <message>
        <source>stand level with the rest</source>
        <translation>ficar alinhados com os demais</translation>
    </message>
    <message>
        <source>form %1 blocks deep</source>
        <translation>formar com %1 blocos de fundo</translation>
    </message>
    <message>
        <source>form one block deep</source>
        <translation>formar com um bloco de fundo</translation>
    </message>
    <message>
        <source>spread out, in thinner blocks</source>
        <translation>espalhar-se, em blocos mais finos</translation>
    </message>
    <message>
        <source>close up, in full blocks</source>
        <translation>cerrar fileiras, em blocos cheios</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: de %2 para %3</translation>
    </message>
    <message>
        <source>With these edits %1 wins %2 (95% interval %3 to %4), over %5 seeds that the search did not use.</source>
        <translation>Com estas mudanças, %1 vence %2 (intervalo de 95%: %3 a %4), em %5 sementes que a busca não usou.</translation>
    </message>
    <message>
        <source>Never applies: rule %1 has taken the line off the field.</source>
        <translation>Nunca vale: a regra %1 já tirou a linha do campo.</translation>
    </message>
    <message>
        <source>Never applies: there is no line ahead.</source>
        <translation>Nunca vale: não há linha à frente.</translation>
    </message>
    <message>
        <source>Never applies: neither army has missiles.</source>
        <translation>Nunca vale: nenhum dos exércitos tem projéteis.</translation>
    </message>
    <message>
        <source>Never applies: the troops that it watches have no missiles.</source>
        <translation>Nunca vale: as tropas que ela observa não têm projéteis.</translation>
    </message>
    <message>
        <source>Never applies: night falls before its delay is over.</source>
        <translation>Nunca vale: anoitece antes do fim da espera.</translation>
    </message>
    <message>
        <source>These troops have no missiles. They will only keep away.</source>
        <translation>Estas tropas não têm projéteis. Vão apenas manter distância.</translation>
    </message>
    <message>
        <source>These troops have no missiles. They will attack hand to hand.</source>
        <translation>Estas tropas não têm projéteis. Vão atacar corpo a corpo.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Competent</source>
        <translation>Competente</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>This army has no troops for this line.</source>
        <translation>Este exército não tem tropas para esta linha.</translation>
    </message>
    <message>
        <source>%1 in one block</source>
        <translation>%1 em um bloco</translation>
    </message>
    <message>
        <source>%1 in %2 blocks</source>
        <translation>%1 em %2 blocos</translation>
    </message>
    <message>
        <source>Lost %1 (%2) and felled %3.</source>
        <translation>Perdeu %1 (%2) e abateu %3.</translation>
    </message>
    <message>
        <source>Left by order at %1.</source>
        <translation>Saiu por ordem aos %1.</translation>
    </message>
    <message>
        <source>No block broke.</source>
        <translation>Nenhum bloco debandou.</translation>
    </message>
    <message>
        <source>All of it had broken by %1.</source>
        <translation>Aos %1, já tinha debandado por inteiro.</translation>
    </message>
    <message>
        <source>%1 of %2 blocks broke.</source>
        <translation>Blocos que debandaram: %1 de %2.</translation>
    </message>
    <message>
        <source>What shook it most was %1.</source>
        <translation>O que mais a abalou foi %1.</translation>
    </message>
    <message>
        <source>On average a block was idle for %1 and blocked for %2.</source>
        <translation>Em média, cada bloco ficou ocioso por %1 e barrado por %2.</translation>
    </message>
    <message>
        <source>Rule %1: %2.</source>
        <translation>Regra %1: %2.</translation>
    </message>
    <message>
        <source>Never applied: its event did not happen.</source>
        <translation>Nunca valeu: seu evento não aconteceu.</translation>
    </message>
    <message>
        <source>Never applied: its event came at %1, but rule %2 outranked it.</source>
        <translation>Nunca valeu: seu evento veio aos %1, mas a regra %2 tinha prioridade.</translation>
    </message>
    <message>
        <source>Never applied: the line had no troops on the field at the time.</source>
        <translation>Nunca valeu: a linha não tinha tropas em campo na hora.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>aos %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 até %2</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>o fim</translation>
    </message>
    <message>
        <source>again later, %1 times in all</source>
        <translation>de novo mais tarde, %1 vezes ao todo</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>Valeu %1.</translation>
    </message>
    <message>
        <source>The two battles are the same from start to end.</source>
        <translation>As duas batalhas são iguais do começo ao fim.</translation>
    </message>
    <message>
        <source>The battles differ from the start: their troops are not drawn up alike.</source>
        <translation>As batalhas diferem desde o início: suas tropas não estão dispostas do mesmo modo.</translation>
    </message>
    <message>
        <source>The battles are the same until one of them ends, at %1.</source>
        <translation>As batalhas são iguais até uma delas terminar, aos %1.</translation>
    </message>
    <message>
        <source>First missiles</source>
        <translation>Primeiros tiros</translation>
    </message>
    <message>
        <source>Melee starts</source>
        <translation>Começa o corpo a corpo</translation>
    </message>
    <message>
        <source>%1 arrive</source>
        <translation>%1 chegam</translation>
    </message>
    <message>
        <source>%1 appear</source>
        <translation>%1 aparecem</translation>
    </message>
    <message>
        <source>%1 out of missiles</source>
        <translation>%1 sem munição</translation>
    </message>
    <message>
        <source>%1 strike the flank</source>
        <translation>%1 atacam o flanco</translation>
    </message>
    <message>
        <source>%1 strike the rear</source>
        <translation>%1 atacam por trás</translation>
    </message>
    <message>
        <source>%1 give ground</source>
        <translation>%1 cedem terreno</translation>
    </message>
    <message>
        <source>%1 give chase</source>
        <translation>%1 saem em perseguição</translation>
    </message>
    <message>
        <source>%1 break</source>
        <translation>%1 debandam</translation>
    </message>
    <message>
        <source>%1 retreat</source>
        <translation>%1 se retiram</translation>
    </message>
    <message>
        <source>Commander lost</source>
        <translation>Comandante perdido</translation>
    </message>
    <message>
        <source>%1: the army gives way</source>
        <translation>%1: o exército cede</translation>
    </message>
    <message>
        <source>%1 has the upper hand at nightfall, after %2</source>
        <translation>%1 leva vantagem ao anoitecer, após %2</translation>
    </message>
    <message>
        <source>%1 wins after %2</source>
        <translation>%1 vence após %2</translation>
    </message>
    <message>
        <source>A draw after %1: both armies broke together</source>
        <translation>Empate após %1: os dois exércitos debandaram juntos</translation>
    </message>
    <message>
        <source>A stalemate after %1</source>
        <translation>Impasse após %1</translation>
    </message>
    <message>
        <source>A draw at nightfall, after %1</source>
        <translation>Empate ao anoitecer, após %1</translation>
    </message>
    <message>
        <source>%1: of %2 soldiers, %3 lost (%4; %5 of them in flight), %6 fled, %7 still on the field</source>
        <translation>%1: de %2 soldados, %3 perdidos (%4; %5 deles na fuga), %6 fugidos, %7 ainda em campo</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semente %1</translation>
    </message>
    <message>
        <source>It has no missiles to shoot.</source>
        <translation>Não tem projéteis para atirar.</translation>
    </message>
    <message>
        <source>It has shot all its missiles.</source>
        <translation>Já gastou toda a munição.</translation>
    </message>
    <message>
        <source>There is no way round the enemy&apos;s line, so it attacks the front.</source>
        <translation>Não há como contornar a linha inimiga, por isso ataca de frente.</translation>
    </message>
    <message>
        <source>It is held in melee and cannot follow its order.</source>
        <translation>Está preso no corpo a corpo e não pode cumprir a ordem.</translation>
    </message>
    <message>
        <source>It has made its move.</source>
        <translation>Já fez seu movimento.</translation>
    </message>
    <message>
        <source>Its cohesion is gone.</source>
        <translation>Sua coesão acabou.</translation>
    </message>
    <message>
        <source>It is holding its ground.</source>
        <translation>Mantém a posição.</translation>
    </message>
    <message>
        <source>It is lying hidden.</source>
        <translation>Está escondido.</translation>
    </message>
    <message>
        <source>It stands ready to meet %1.</source>
        <translation>Está pronto para receber os %1.</translation>
    </message>
    <message>
        <source>It is stepping in to help a neighbour against %1.</source>
        <translation>Vai ajudar um vizinho contra os %1.</translation>
    </message>
    <message>
        <source>It is going to the place that it must hold.</source>
        <translation>Vai para o lugar que deve defender.</translation>
    </message>
    <message>
        <source>It is looking for room to form up.</source>
        <translation>Procura espaço para entrar em formação.</translation>
    </message>
    <message>
        <source>It is marching on %1, in step with its line.</source>
        <translation>Marcha contra os %1, no passo da sua linha.</translation>
    </message>
    <message>
        <source>It is backing up %1 from the rank behind.</source>
        <translation>Apoia os %1, da fileira de trás.</translation>
    </message>
    <message>
        <source>It is closing with %1.</source>
        <translation>Aproxima-se dos %1.</translation>
    </message>
    <message>
        <source>It is charging %1.</source>
        <translation>Investe contra os %1.</translation>
    </message>
    <message>
        <source>It is making for the open flank of %1.</source>
        <translation>Busca o flanco aberto dos %1.</translation>
    </message>
    <message>
        <source>It is going round the end of the enemy&apos;s line, past %1.</source>
        <translation>Contorna a ponta da linha inimiga, passando pelos %1.</translation>
    </message>
    <message>
        <source>It is going round %1, who are in its way.</source>
        <translation>Contorna os %1, que estão no caminho.</translation>
    </message>
    <message>
        <source>It is taking a way round bad ground.</source>
        <translation>Desvia de um terreno ruim.</translation>
    </message>
    <message>
        <source>It is waiting behind %1 for room to get through.</source>
        <translation>Espera atrás dos %1 por espaço para passar.</translation>
    </message>
    <message>
        <source>It has opened its ranks to file through friends.</source>
        <translation>Abriu as fileiras para passar entre os aliados.</translation>
    </message>
    <message>
        <source>It can find no way to where it should go.</source>
        <translation>Não acha caminho para onde deveria ir.</translation>
    </message>
    <message>
        <source>It sees no enemy, and is moving ahead to find one.</source>
        <translation>Não vê inimigos, e avança à procura de um.</translation>
    </message>
    <message>
        <source>It is fighting %1.</source>
        <translation>Luta contra os %1.</translation>
    </message>
    <message>
        <source>Pinned in front, it cannot turn to meet %1.</source>
        <translation>Preso pela frente, não pode se virar para enfrentar os %1.</translation>
    </message>
    <message>
        <source>It is shooting at %1.</source>
        <translation>Atira nos %1.</translation>
    </message>
    <message>
        <source>It is moving into range of %1.</source>
        <translation>Avança para ter os %1 ao alcance.</translation>
    </message>
    <message>
        <source>It has no clear shot at %1 without hitting other troops.</source>
        <translation>Não tem como atirar nos %1 sem atingir outras tropas.</translation>
    </message>
    <message>
        <source>It is giving way before %1.</source>
        <translation>Recua diante dos %1.</translation>
    </message>
    <message>
        <source>It is keeping its distance from the enemy.</source>
        <translation>Mantém distância do inimigo.</translation>
    </message>
    <message>
        <source>It has no room left to get away from %1.</source>
        <translation>Não tem mais espaço para escapar dos %1.</translation>
    </message>
    <message>
        <source>It is advancing.</source>
        <translation>Está avançando.</translation>
    </message>
    <message>
        <source>It is stepping back with its face to the enemy.</source>
        <translation>Recua de frente para o inimigo.</translation>
    </message>
    <message>
        <source>It is withdrawing, to form up further back.</source>
        <translation>Recua para se reagrupar mais atrás.</translation>
    </message>
    <message>
        <source>It is pretending to flee.</source>
        <translation>Finge que foge.</translation>
    </message>
    <message>
        <source>It is pursuing %1.</source>
        <translation>Persegue os %1.</translation>
    </message>
    <message>
        <source>It cannot catch %1, and lets them go.</source>
        <translation>Não consegue alcançar os %1, e os deixa ir.</translation>
    </message>
    <message>
        <source>It is running for the edge of the field.</source>
        <translation>Foge para a borda do campo.</translation>
    </message>
    <message>
        <source>Its escape is cut off, and its soldiers are being killed or taken.</source>
        <translation>Sua fuga foi cortada, e seus soldados estão sendo mortos ou capturados.</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>inimigos</translation>
    </message>
    <message>
        <source>%1 meet %2 head on.</source>
        <translation>Os %1 se chocam de frente com os %2.</translation>
    </message>
    <message>
        <source>%1 strike %2 in the flank.</source>
        <translation>Os %1 atingem os %2 no flanco.</translation>
    </message>
    <message>
        <source>%1 strike %2 from behind.</source>
        <translation>Os %1 atingem os %2 por trás.</translation>
    </message>
    <message>
        <source>It has not reached the field yet.</source>
        <translation>Ainda não chegou ao campo.</translation>
    </message>
    <message>
        <source>All its soldiers are dead or taken.</source>
        <translation>Todos os seus soldados foram mortos ou capturados.</translation>
    </message>
    <message>
        <source>It has left the field.</source>
        <translation>Deixou o campo.</translation>
    </message>
    <message>
        <source>It shoots at %1 as it goes.</source>
        <translation>No caminho, atira nos %1.</translation>
    </message>
    <message>
        <source>Its orders are unknown.</source>
        <translation>Suas ordens são desconhecidas.</translation>
    </message>
    <message>
        <source>It has broken, and obeys no rule.</source>
        <translation>Debandou, e não obedece a nenhuma regra.</translation>
    </message>
    <message>
        <source>No rule applies, so it defends.</source>
        <translation>Nenhuma regra vale, por isso se defende.</translation>
    </message>
    <message>
        <source>Rule %1 applies: %2.</source>
        <translation>Vale a regra %1: %2.</translation>
    </message>
    <message>
        <source>in contact</source>
        <translation>em contato</translation>
    </message>
    <message>
        <source>%1 m away</source>
        <translation>a %1 m</translation>
    </message>
    <message>
        <source>a %1° turn</source>
        <translation>giro de %1°</translation>
    </message>
    <message>
        <source>others in the way</source>
        <translation>há outros no caminho</translation>
    </message>
    <message>
        <source>running away</source>
        <translation>em fuga</translation>
    </message>
    <message>
        <source>attacking it</source>
        <translation>atacam este bloco</translation>
    </message>
    <message>
        <source>already its target</source>
        <translation>já eram seu alvo</translation>
    </message>
    <message>
        <source>named by its rule</source>
        <translation>indicados pela regra</translation>
    </message>
    <message>
        <source>%1 have the order: %2.</source>
        <translation>Os %1 recebem a ordem: %2.</translation>
    </message>
    <message>
        <source>%1 retreat by order.</source>
        <translation>Os %1 cumprem a ordem de retirada.</translation>
    </message>
    <message>
        <source>%1 break and run.</source>
        <translation>Os %1 debandam e fogem.</translation>
    </message>
    <message>
        <source>%1 are destroyed.</source>
        <translation>Os %1 são aniquilados.</translation>
    </message>
    <message>
        <source>%1 leave the field.</source>
        <translation>Os %1 deixam o campo.</translation>
    </message>
    <message>
        <source>%1 start shooting at %2.</source>
        <translation>Os %1 começam a atirar nos %2.</translation>
    </message>
    <message>
        <source>%1 run out of missiles.</source>
        <translation>Os %1 ficam sem munição.</translation>
    </message>
    <message>
        <source>%1 reach the field.</source>
        <translation>Os %1 chegam ao campo.</translation>
    </message>
    <message>
        <source>%1 come out of hiding.</source>
        <translation>Os %1 saem do esconderijo.</translation>
    </message>
    <message>
        <source>%1 give ground to %2.</source>
        <translation>Os %1 cedem terreno aos %2.</translation>
    </message>
    <message>
        <source>%1 chase %2 against orders.</source>
        <translation>Os %1 perseguem os %2, contra as ordens.</translation>
    </message>
    <message>
        <source>The commander, who was with %1, has fallen or fled.</source>
        <translation>O comandante, que estava com os %1, caiu ou fugiu.</translation>
    </message>
    <message>
        <source>%1: %2 runs, median length %3</source>
        <translation>%1: %2 simulações, duração mediana de %3</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>won by %1, the historical winner</source>
        <translation>de vitórias para %1, que venceu na história</translation>
    </message>
    <message>
        <source>won by %1 with a better plan, against %2 with its own</source>
        <translation>de vitórias para %1 com um plano melhor, contra %2 com o seu</translation>
    </message>
    <message>
        <source>%1 went over to the attack</source>
        <translation>%1 passaram ao ataque</translation>
    </message>
    <message>
        <source>%1 went forward to shoot</source>
        <translation>%1 se adiantaram para atirar</translation>
    </message>
    <message>
        <source>%1 set off round the end of the enemy&apos;s line</source>
        <translation>%1 partiram para contornar a linha inimiga</translation>
    </message>
    <message>
        <source>%1 moved up</source>
        <translation>%1 avançaram</translation>
    </message>
    <message>
        <source>%1 began to fall back, as planned</source>
        <translation>%1 começaram a ceder terreno, como planejado</translation>
    </message>
    <message>
        <source>%1 pulled back</source>
        <translation>%1 recuaram</translation>
    </message>
    <message>
        <source>%1 pretended to flee</source>
        <translation>%1 fingiram fugir</translation>
    </message>
    <message>
        <source>&apos;s </source>
        <translation>&apos;s </translation>
    </message>
    <message>
        <source>The </source>
        <translation>The </translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>os %1</translation>
    </message>
    <message>
        <source>%1 on both wings</source>
        <translation>%1 nas duas alas</translation>
    </message>
    <message>
        <source>%1 opened the shooting</source>
        <translation>%1 deram os primeiros tiros</translation>
    </message>
    <message>
        <source>%1 reached the field</source>
        <translation>%1 chegaram ao campo</translation>
    </message>
    <message>
        <source>%1 came out of hiding</source>
        <translation>%1 saíram do esconderijo</translation>
    </message>
    <message>
        <source>%1 had shot their last missiles</source>
        <translation>%1 gastaram seus últimos projéteis</translation>
    </message>
    <message>
        <source>%1 took %2 in the flank</source>
        <translation>%1 atacaram %2 pelo flanco</translation>
    </message>
    <message>
        <source>%1 fell on %2 from behind</source>
        <translation>%1 atacaram %2 pelas costas</translation>
    </message>
    <message>
        <source>%1 were giving ground before %2</source>
        <translation>%1 foram perdendo terreno para %2</translation>
    </message>
    <message>
        <source>%1 left their places, against orders, to chase %2</source>
        <translation>%1 deixaram seus postos, contra as ordens, para perseguir %2</translation>
    </message>
    <message>
        <source>%1 were ordered off the field</source>
        <translation>%1 receberam ordem de deixar o campo</translation>
    </message>
    <message>
        <source>%1 lost its commander, and the news shook the whole army</source>
        <translation>%1 perdeu seu comandante, e a notícia abalou todo o exército</translation>
    </message>
    <message>
        <source>the army of %1 was in full flight</source>
        <translation>%1 viu seu exército se desfazer em fuga</translation>
    </message>
    <message>
        <source>With that, %1.</source>
        <translation>Com isso, %1.</translation>
    </message>
    <message>
        <source>Meanwhile %1.</source>
        <translation>Enquanto isso, %1.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Em seguida, %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 took the field with an army of %2, against %4 for %3.</source>
        <translation>Naquele dia, %1 levou a campo um exército de %2 homens, e %3, um de %4.</translation>
    </message>
    <message>
        <source>Night fell with %1 clearly ahead.</source>
        <translation>A noite caiu com %1 em clara vantagem.</translation>
    </message>
    <message>
        <source>The field belonged to %1.</source>
        <translation>Quem ficou com o campo foi %1.</translation>
    </message>
    <message>
        <source>Both armies ran at the same moment, and nobody held the field.</source>
        <translation>Os dois exércitos fugiram ao mesmo tempo, e ninguém ficou com o campo.</translation>
    </message>
    <message>
        <source>Night fell with nothing decided.</source>
        <translation>A noite caiu sem nada decidido.</translation>
    </message>
    <message>
        <source>Neither army came to grips with the other, and the day ended in a stalemate.</source>
        <translation>Os exércitos não chegaram a se enfrentar, e o dia terminou em impasse.</translation>
    </message>
    <message>
        <source>The fighting died away with neither army beaten.</source>
        <translation>A luta se extinguiu sem que nenhum dos exércitos fosse batido.</translation>
    </message>
    <message>
        <source>%1 lost %2 (%3) and %4 lost %5 (%6), most of them in the rout.</source>
        <translation>Ao todo, %1 perdeu %2 (%3) e %4 perdeu %5 (%6), a maioria na debandada.</translation>
    </message>
    <message>
        <source>%1 lost %2 (%3) and %4 lost %5 (%6).</source>
        <translation>Ao todo, %1 perdeu %2 (%3) e %4 perdeu %5 (%6).</translation>
    </message>
    <message>
        <source>won</source>
        <translation>com vitória</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>com empate</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>com derrota</translation>
    </message>
    <message>
        <source>Seeds to watch: %1 is typical, %2 the best and %3 the worst.</source>
        <translation>Sementes para assistir: %1 é típica, %2 é a melhor e %3 é a pior.</translation>
    </message>
    <message>
        <source>The share of its battles that each row&apos;s plan won against each column&apos;s, with a draw as half:</source>
        <translation>A parcela das batalhas que o plano de cada linha venceu contra o de cada coluna, com o empate valendo metade:</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Best with %1: %2.</source>
        <translation>Melhor com “%1”: %2.</translation>
    </message>
    <message>
        <source>%1 wins %2 of %5 battles (95% interval %3 to %4).</source>
        <translation>%1 vence %2 de %5 batalhas (intervalo de 95%: %3 a %4).</translation>
    </message>
    <message>
        <source>%1 loses %2 of its soldiers at the median, and from %3 to %4 in nine battles of ten.</source>
        <translation>%1 perde %2 dos soldados na mediana, e de %3 a %4 em nove de cada dez batalhas.</translation>
    </message>
    <message>
        <source>p &lt; 0.001</source>
        <translation>p &lt; 0,001</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>On the same seeds, B changes the chances of %1 by %2 points (95% interval %3 to %4).</source>
        <translation>Com as mesmas sementes, B muda as chances do lado “%1” em %2 pontos (intervalo de 95%: %3 a %4).</translation>
    </message>
    <message>
        <source>That is more than luck (%1).</source>
        <translation>Isso é mais que sorte (%1).</translation>
    </message>
    <message>
        <source>That could be luck (%1).</source>
        <translation>Isso pode ser sorte (%1).</translation>
    </message>
    <message>
        <source>%1 beats every other plan with every army.</source>
        <translation>“%1” vence todos os outros planos com todos os exércitos.</translation>
    </message>
    <message>
        <source>No plan beats all the others with every army.</source>
        <translation>Nenhum plano vence todos os outros com todos os exércitos.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Fought up to %1</source>
        <translation>Travada até %1</translation>
    </message>
    <message>
        <source>%1 (seed %2).</source>
        <translation>%1 (semente %2).</translation>
    </message>
    <message>
        <source>Searching… %1</source>
        <translation>Procurando… %1</translation>
    </message>
    <message>
        <source>%1 (improved)</source>
        <translation>%1 (melhorado)</translation>
    </message>
    <message>
        <source>The computer general (%1)</source>
        <translation>O general virtual (%1)</translation>
    </message>
    <message>
        <source>%1: no errors</source>
        <translation>%1: sem erros</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Vaga</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Aos %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Coesão</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por quê</translation>
    </message>
    <message>
        <source>%1: %2 of %3 battles</source>
        <translation>%1: %2 de %3 batalhas</translation>
    </message>
    <message>
        <source>%1 of the battles fought</source>
        <translation>%1 das batalhas travadas</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Semente %1: %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semente %1</translation>
    </message>
    <message>
        <source>Plan an ancient or medieval battle, and watch it.</source>
        <translation>Planeje uma batalha antiga ou medieval, e assista a ela.</translation>
    </message>
    <message>
        <source>The window&apos;s size, as in 1440x900.</source>
        <translation>O tamanho da janela, como em 1440x900.</translation>
    </message>
    <message>
        <source>Write the window to a PNG file and exit. It needs no display.</source>
        <translation>Grava a janela em um arquivo PNG e sai. Não precisa de tela.</translation>
    </message>
    <message>
        <source>For a screenshot: the time, in seconds.</source>
        <translation>Para uma captura: o tempo, em segundos.</translation>
    </message>
    <message>
        <source>For a screenshot: the id of the block to select.</source>
        <translation>Para uma captura: o id do bloco a selecionar.</translation>
    </message>
    <message>
        <source>--%1 needs %2</source>
        <translation>--%1 requer %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>um número de %1 a %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>um destes: %1</translation>
    </message>
    <message>
        <source>a width and a height from 300 to 8000, as in 1440x900</source>
        <translation>uma largura e uma altura de 300 a 8000, como em 1440x900</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sem título</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabalho não salvo</translation>
    </message>
    <message>
        <source>Making the video…</source>
        <translation>Gerando o vídeo…</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>não é possível ler %1: %2</translation>
    </message>
    <message>
        <source>cannot write this file: %1. Whatever was there before is unchanged</source>
        <translation>não é possível gravar este arquivo: %1. O que havia antes não foi alterado</translation>
    </message>
    <message>
        <source>the file is too large; the limit is %1 MiB</source>
        <translation>o arquivo é grande demais; o limite é %1 MiB</translation>
    </message>
    <message>
        <source>a file of the kind &apos;%1&apos; is needed here, but this one is of the kind &apos;%2&apos;</source>
        <translation>aqui é preciso um arquivo do tipo &apos;%1&apos;, mas este é do tipo &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the file is in format %1, and this Acies reads up to format %2; use a newer Acies</source>
        <translation>o arquivo está no formato %1, e este Acies lê até o formato %2; use um Acies mais novo</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1); check the indentation, colons and brackets here</source>
        <translation>isto não é YAML válido (%1); confira aqui a indentação, os dois-pontos e os colchetes e chaves</translation>
    </message>
    <message>
        <source>a tab is used as indentation; use spaces</source>
        <translation>há uma tabulação usada como indentação; use espaços</translation>
    </message>
    <message>
        <source>this line is a Markdown code fence and not YAML; remove it, and the one at the end</source>
        <translation>esta linha é uma cerca de código Markdown, e não YAML; remova-a, assim como a do fim</translation>
    </message>
    <message>
        <source>this quote is never closed; add the closing quote</source>
        <translation>estas aspas nunca são fechadas; acrescente as aspas finais</translation>
    </message>
    <message>
        <source>a second YAML document starts here; give it a file of its own</source>
        <translation>um segundo documento YAML começa aqui; ponha-o em um arquivo próprio</translation>
    </message>
    <message>
        <source>the nesting is too deep; the limit is %1 levels</source>
        <translation>o aninhamento é profundo demais; o limite é de %1 níveis</translation>
    </message>
    <message>
        <source>the file holds too much, with its aliases written out; the limit is %1 values</source>
        <translation>o arquivo tem conteúdo demais, com os aliases expandidos; o limite é de %1 valores</translation>
    </message>
    <message>
        <source>this alias stands inside its own anchor; move it outside</source>
        <translation>este alias está dentro da própria âncora; mova-o para fora</translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; can merge only maps of keys and values</source>
        <translation>&apos;&lt;&lt;&apos; só pode mesclar mapas de chaves e valores</translation>
    </message>
    <message>
        <source>a key is missing here, or is not a plain word</source>
        <translation>falta uma chave aqui, ou ela não é uma palavra simples</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice, here and on line %2; keep one</source>
        <translation>&apos;%1&apos; aparece duas vezes, aqui e na linha %2; mantenha só uma</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>chave desconhecida &apos;%1&apos;; você quis dizer &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the keys here are %3</source>
        <translation>chave desconhecida &apos;%1&apos;; as chaves aqui são %3</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is missing; add it</source>
        <translation>falta a chave &apos;%1&apos;; acrescente-a</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation>&apos;%1&apos; não pode ser &apos;%2&apos;; você quis dizer &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;; use one of %4</source>
        <translation>&apos;%1&apos; não pode ser &apos;%2&apos;; use um destes: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs keys and values here, as in {key: value}</source>
        <translation>&apos;%1&apos; requer chaves e valores aqui, como em {chave: valor}</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a list; start each item with &apos;- &apos;</source>
        <translation>&apos;%1&apos; requer uma lista; comece cada item com &apos;- &apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs text; put it in quotes if it has a colon or brackets</source>
        <translation>&apos;%1&apos; requer texto; ponha-o entre aspas se tiver dois-pontos, colchetes ou chaves</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs true or false, not &apos;%2&apos;</source>
        <translation>&apos;%1&apos; requer true ou false, e não &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a number, not &apos;%2&apos;</source>
        <translation>&apos;%1&apos; requer um número, e não &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a whole number, not &apos;%2&apos;</source>
        <translation>&apos;%1&apos; requer um número inteiro, e não &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs one ASCII letter or sign, not &apos;%2&apos;</source>
        <translation>&apos;%1&apos; requer uma só letra ou sinal ASCII, e não &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1: %2&apos; could mean %3 or %4, as a comma or point can group digits or start a fraction; write the one that you mean</source>
        <translation>&apos;%1: %2&apos; pode significar %3 ou %4, pois vírgula e ponto podem agrupar dígitos ou iniciar uma fração; escreva o que você quer dizer</translation>
    </message>
    <message>
        <source>inside braces the comma splits &apos;%1: %2&apos; in two; leave it out, or use a point for a fraction</source>
        <translation>entre chaves, a vírgula divide &apos;%1: %2&apos; em dois; omita-a, ou use ponto para a fração</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but must be from %3 to %4</source>
        <translation>&apos;%1&apos; é %2, mas deve estar entre %3 e %4</translation>
    </message>
    <message>
        <source>the list &apos;%1&apos; has a length of %2, but needs exactly %3</source>
        <translation>a lista &apos;%1&apos; tem tamanho %2, mas deve ter exatamente %3</translation>
    </message>
    <message>
        <source>the list &apos;%1&apos; has a length of %2, but needs from %3 to %4</source>
        <translation>a lista &apos;%1&apos; tem tamanho %2, mas deve ter de %3 a %4</translation>
    </message>
    <message>
        <source>the rule on line %2 has priority %1 too; give each rule its own</source>
        <translation>a regra da linha %2 também tem prioridade %1; dê a cada regra a sua</translation>
    </message>
    <message>
        <source>&apos;%2&apos; needs the key &apos;%1&apos;; add it</source>
        <translation>&apos;%2&apos; requer a chave &apos;%1&apos;; acrescente-a</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes only with %2; remove it</source>
        <translation>&apos;%1&apos; só se usa com %2; remova essa chave</translation>
    </message>
    <message>
        <source>this rule can never apply: &apos;%2&apos; has no line %1</source>
        <translation>esta regra nunca pode valer: &apos;%2&apos; não tem linha %1</translation>
    </message>
    <message>
        <source>this rule can never apply: a first line has no line ahead; name a sector with &apos;in&apos;</source>
        <translation>esta regra nunca pode valer: a primeira linha não tem linha à frente; indique um setor com &apos;in&apos;</translation>
    </message>
    <message>
        <source>the army has %1 soldiers; the limit is %2</source>
        <translation>o exército tem %1 soldados; o limite é %2</translation>
    </message>
    <message>
        <source>an army has one commander; remove this one or the other</source>
        <translation>um exército tem um só comandante; remova este ou o outro</translation>
    </message>
    <message>
        <source>this army costs %1 points, and the battle allows %2</source>
        <translation>este exército custa %1 pontos, e a batalha permite %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 rows, but the field has %3</source>
        <translation>&apos;%1&apos; tem %2 linhas, mas o campo tem %3</translation>
    </message>
    <message>
        <source>row %2 of &apos;%1&apos; is %3 letters long, but the field has %4 columns</source>
        <translation>a linha %2 de &apos;%1&apos; tem %3 letras, mas o campo tem %4 colunas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hold &apos;%2&apos;; use one of %3</source>
        <translation>&apos;%1&apos; não pode conter &apos;%2&apos;; use um destes: %3</translation>
    </message>
    <message>
        <source>&apos;%2&apos; has the letter &apos;%1&apos; already; choose another</source>
        <translation>&apos;%2&apos; já tem a letra &apos;%1&apos;; escolha outra</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is based on itself, directly or through others</source>
        <translation>&apos;%1&apos; se baseia em si mesmo, diretamente ou por meio de outros</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no &apos;range_m&apos;, so it cannot be a missile weapon</source>
        <translation>&apos;%1&apos; não tem &apos;range_m&apos;, por isso não pode ser arma de tiro</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a &apos;range_m&apos;, so it cannot be a melee weapon</source>
        <translation>&apos;%1&apos; tem &apos;range_m&apos;, por isso não pode ser arma de corpo a corpo</translation>
    </message>
    <message>
        <source>there are no config files here, so nothing is changed</source>
        <translation>não há arquivos de configuração aqui, por isso nada muda</translation>
    </message>
    <message>
        <source>this army makes more than the limit of %1 blocks; use larger blocks or less spread</source>
        <translation>este exército passa do limite de %1 blocos; use blocos maiores ou espalhe menos</translation>
    </message>
    <message>
        <source>this army has no ground to stand on: its half of the field has no room for its blocks (%1); enlarge the field, or make &apos;gap_m&apos; smaller</source>
        <translation>este exército não tem onde ficar: sua metade do campo não comporta seus blocos (%1); aumente o campo, ou diminua &apos;gap_m&apos;</translation>
    </message>
    <message>
        <source>this battle has no &apos;history&apos; to be scored against</source>
        <translation>esta batalha não tem &apos;history&apos; com que ser comparada</translation>
    </message>
    <message>
        <source>the episode &apos;%1&apos; names troops that are not in the battle</source>
        <translation>o episódio &apos;%1&apos; cita tropas que não estão na batalha</translation>
    </message>
    <message>
        <source>a tournament needs at least two plans, and may have at most %1 pairings over all its armies and fields</source>
        <translation>um torneio requer pelo menos dois planos, e pode ter no máximo %1 confrontos, somando todos os exércitos e campos</translation>
    </message>
    <message>
        <source>this battle has kinds of ground that the config in use lacks; give its mod with --config</source>
        <translation>esta batalha tem tipos de terreno que faltam na configuração em uso; informe o mod dela com --config</translation>
    </message>
    <message>
        <source>this is not a whole shard of a study; run that shard again</source>
        <translation>este não é um fragmento completo de um estudo; rode esse fragmento de novo</translation>
    </message>
    <message>
        <source>this shard is not of the same study as %1: its &apos;%2&apos; differs. Run it again with the same files and options</source>
        <translation>este fragmento não é do mesmo estudo que %1: seu &apos;%2&apos; difere. Rode-o de novo com os mesmos arquivos e opções</translation>
    </message>
    <message>
        <source>shard %1 is given twice, here and as %2; leave one out</source>
        <translation>o fragmento %1 aparece duas vezes, aqui e como %2; tire um deles</translation>
    </message>
    <message>
        <source>shards of this study are missing: %1</source>
        <translation>faltam fragmentos deste estudo: %1</translation>
    </message>
    <message>
        <source>this is not an Acies replay</source>
        <translation>este não é um replay do Acies</translation>
    </message>
    <message>
        <source>this replay is damaged; get another copy, or fight the battle again</source>
        <translation>este replay está danificado; obtenha outra cópia, ou trave a batalha de novo</translation>
    </message>
    <message>
        <source>this copy of unsaved work is damaged, and cannot be recovered</source>
        <translation>esta cópia do trabalho não salvo está danificada, e não pode ser recuperada</translation>
    </message>
    <message>
        <source>there is no frame at %1 s; the battle ends at %2 s</source>
        <translation>não há quadro aos %1 s; a batalha termina aos %2 s</translation>
    </message>
    <message>
        <source>Left flank</source>
        <translation>Flanco esquerdo</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right flank</source>
        <translation>Flanco direito</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>Melee attack</source>
        <translation>Atacar de perto</translation>
    </message>
    <message>
        <source>Ranged attack</source>
        <translation>Atacar de longe</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escaramuçar</translation>
    </message>
    <message>
        <source>Flank attack</source>
        <translation>Flanquear</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Holds its ground, turns to meet a threat and shoots whatever comes in range. It does not chase.</source>
        <translation>Mantém a posição, vira-se para enfrentar ameaças e atira no que entrar no alcance. Não persegue.</translation>
    </message>
    <message>
        <source>Marches on the enemy as one line, charges over the last stretch, and pursues those who run.</source>
        <translation>Marcha em linha contra o inimigo, faz a carga no último trecho e persegue quem foge.</translation>
    </message>
    <message>
        <source>Closes to a useful range and shoots. With no missiles left, it attacks hand to hand.</source>
        <translation>Aproxima-se até um alcance útil e atira. Sem munição, ataca corpo a corpo.</translation>
    </message>
    <message>
        <source>Shoots in loose order, and slips back through its friends when anything comes close.</source>
        <translation>Atira em ordem aberta, e escapa por entre os aliados quando algo chega perto.</translation>
    </message>
    <message>
        <source>Goes round the end of the enemy&apos;s line, then strikes its side or rear.</source>
        <translation>Contorna a ponta da linha inimiga, e então ataca seu flanco ou sua retaguarda.</translation>
    </message>
    <message>
        <source>Leaves the field at once, even out of a melee, and does not come back.</source>
        <translation>Deixa o campo de imediato, mesmo em pleno corpo a corpo, e não volta.</translation>
    </message>
    <message>
        <source>Moves straight ahead by a set distance, then defends there.</source>
        <translation>Segue em frente por uma distância definida, e então se defende ali.</translation>
    </message>
    <message>
        <source>Gives ground slowly, still facing the enemy and still fighting.</source>
        <translation>Cede terreno devagar, sempre de frente para o inimigo e sem parar de lutar.</translation>
    </message>
    <message>
        <source>Runs back through its friends and forms up again behind them.</source>
        <translation>Corre para trás por entre os aliados e se reagrupa atrás deles.</translation>
    </message>
    <message>
        <source>Pretends to flee, then turns on whoever follows. Raw troops take the bait.</source>
        <translation>Finge fugir, e então se volta contra quem vier atrás. Tropas novatas mordem a isca.</translation>
    </message>
    <message>
        <source>The first moment. Use it for what the line does until something happens.</source>
        <translation>O primeiro instante. Use-o para o que a linha faz até algo acontecer.</translation>
    </message>
    <message>
        <source>The first volley is shot, by your troops or at them.</source>
        <translation>A primeira salva é disparada, por suas tropas ou contra elas.</translation>
    </message>
    <message>
        <source>Two blocks meet hand to hand for the first time, and are pinned there.</source>
        <translation>Dois blocos se enfrentam corpo a corpo pela primeira vez, e ficam presos ali.</translation>
    </message>
    <message>
        <source>One of your blocks breaks and runs, or is ordered off the field.</source>
        <translation>Um dos seus blocos debanda e foge, ou recebe ordem de deixar o campo.</translation>
    </message>
    <message>
        <source>One of the enemy&apos;s blocks breaks and runs, or is ordered off the field.</source>
        <translation>Um dos blocos inimigos debanda e foge, ou recebe ordem de deixar o campo.</translation>
    </message>
    <message>
        <source>An enemy comes within the distance that you set.</source>
        <translation>Um inimigo chega à distância que você definir.</translation>
    </message>
    <message>
        <source>A block in melee has been forced back by the distance that you set.</source>
        <translation>Um bloco em corpo a corpo foi forçado a recuar a distância que você definir.</translation>
    </message>
    <message>
        <source>An enemy strikes one of the blocks in its side or rear.</source>
        <translation>Um inimigo atinge um dos blocos pelo flanco ou por trás.</translation>
    </message>
    <message>
        <source>The share of soldiers that you set has fallen.</source>
        <translation>Tombou a parcela dos soldados que você definir.</translation>
    </message>
    <message>
        <source>Half of the blocks that shoot have nothing left to shoot.</source>
        <translation>Metade dos blocos que atiram não tem mais o que atirar.</translation>
    </message>
    <message>
        <source>Half of the line in front has run. It is the moment for a reserve.</source>
        <translation>Metade da linha da frente fugiu. É a hora da reserva.</translation>
    </message>
    <message>
        <source>Every enemy that these troops have fought has run, so they are free again.</source>
        <translation>Todos os inimigos que estas tropas enfrentaram fugiram, e elas estão livres de novo.</translation>
    </message>
    <message>
        <source>Unnamed plan</source>
        <translation>Plano sem nome</translation>
    </message>
    <message>
        <source>Unnamed army</source>
        <translation>Exército sem nome</translation>
    </message>
    <message>
        <source>Unnamed battle</source>
        <translation>Batalha sem nome</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>novatos</translation>
    </message>
    <message>
        <source>trained</source>
        <translation>treinados</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>veteranos</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>elite</translation>
    </message>
    <message>
        <source>not fighting</source>
        <translation>sem lutar</translation>
    </message>
    <message>
        <source>shooting</source>
        <translation>atirando</translation>
    </message>
    <message>
        <source>colliding</source>
        <translation>em choque</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>no corpo a corpo</translation>
    </message>
    <message>
        <source>in flight</source>
        <translation>em fuga</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Projéteis</translation>
    </message>
    <message>
        <source>Losses in melee</source>
        <translation>Baixas no corpo a corpo</translation>
    </message>
    <message>
        <source>The shock of a charge</source>
        <translation>Choque de uma carga</translation>
    </message>
    <message>
        <source>Struck in flank or rear</source>
        <translation>Golpe no flanco ou por trás</translation>
    </message>
    <message>
        <source>Friends fleeing nearby</source>
        <translation>Aliados fugindo por perto</translation>
    </message>
    <message>
        <source>The army&apos;s losses</source>
        <translation>Baixas do exército</translation>
    </message>
    <message>
        <source>The commander&apos;s fall</source>
        <translation>Queda do comandante</translation>
    </message>
    <message>
        <source>Bad ground</source>
        <translation>Terreno ruim</translation>
    </message>
    <message>
        <source>Frightened horses</source>
        <translation>Cavalos assustados</translation>
    </message>
    <message>
        <source>the enemy&apos;s missiles</source>
        <translation>a chuva de projéteis do inimigo</translation>
    </message>
    <message>
        <source>the fighting hand to hand</source>
        <translation>a luta corpo a corpo</translation>
    </message>
    <message>
        <source>the shock of the charge</source>
        <translation>o choque da carga</translation>
    </message>
    <message>
        <source>being struck in flank and rear</source>
        <translation>o ataque pelo flanco e por trás</translation>
    </message>
    <message>
        <source>the sight of friends running</source>
        <translation>a visão dos aliados em fuga</translation>
    </message>
    <message>
        <source>the losses of the army as a whole</source>
        <translation>o peso das baixas de todo o exército</translation>
    </message>
    <message>
        <source>the loss of the commander</source>
        <translation>a perda do comandante</translation>
    </message>
    <message>
        <source>the bad ground</source>
        <translation>o terreno ruim</translation>
    </message>
    <message>
        <source>the terror of the horses</source>
        <translation>o pavor dos cavalos</translation>
    </message>
    <message>
        <source>the battle starts</source>
        <translation>a batalha começa</translation>
    </message>
    <message>
        <source>missiles fly</source>
        <translation>os tiros começam</translation>
    </message>
    <message>
        <source>melee starts</source>
        <translation>o corpo a corpo começa</translation>
    </message>
    <message>
        <source>a friend retreats</source>
        <translation>um aliado se retira</translation>
    </message>
    <message>
        <source>an enemy retreats</source>
        <translation>um inimigo se retira</translation>
    </message>
    <message>
        <source>an enemy is near</source>
        <translation>um inimigo está perto</translation>
    </message>
    <message>
        <source>ground is lost</source>
        <translation>se perde terreno</translation>
    </message>
    <message>
        <source>a flank is struck</source>
        <translation>um flanco é atacado</translation>
    </message>
    <message>
        <source>losses mount</source>
        <translation>as baixas crescem</translation>
    </message>
    <message>
        <source>missiles run out</source>
        <translation>a munição acaba</translation>
    </message>
    <message>
        <source>the line ahead breaks</source>
        <translation>a linha à frente foge</translation>
    </message>
    <message>
        <source>the fight is won</source>
        <translation>a luta é vencida</translation>
    </message>
    <message>
        <source>for this line</source>
        <translation>nesta linha</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>em todo o campo</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>à esquerda</translation>
    </message>
    <message>
        <source>in the center</source>
        <translation>no centro</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>à direita</translation>
    </message>
    <message>
        <source>in this sector</source>
        <translation>neste setor</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>an enemy is within %1 m</source>
        <translation>um inimigo chega a %1 m</translation>
    </message>
    <message>
        <source>%1 m of ground is lost</source>
        <translation>se perdem %1 m de terreno</translation>
    </message>
    <message>
        <source>losses reach %1</source>
        <translation>as baixas chegam a %1</translation>
    </message>
    <message>
        <source>(line %1)</source>
        <translation>(linha %1)</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 after %2, %3</source>
        <translation>%1 depois que %2, %3</translation>
    </message>
    <message>
        <source>when %1, %2</source>
        <translation>quando %1, %2</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Brecha</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazia</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 do %1</translation>
    </message>
    <message>
        <source>%1&apos; %2</source>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lição: %1</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lição %1: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 points</source>
        <translation>%1 soldados custam %2 pontos</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Exército</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Adicionar uma linha</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>acies: error: the battle ends at %1 s</source>
        <translation>acies: error: a batalha termina aos %1 s</translation>
    </message>
    <message>
        <source>acies: error: the battle&apos;s last block is number %1</source>
        <translation>acies: error: o último bloco da batalha é o de número %1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a side&apos;s troops, with any article that they need</comment>
        <translation>os %1</translation>
    </message>
    <message>
        <source>the enemy</source>
        <comment>in the story</comment>
        <translation>o inimigo</translation>
    </message>
    <message>
        <source>none</source>
        <comment>sides with an article</comment>
        <extracomment>The sides&apos; names that take an article, each with its article and with commas between. English has none.</extracomment>
        <translation>o Azul,o Vermelho,a Inglaterra,a França,a Cruzada,o Sultanato,a Pártia,a Macedônia,a Pérsia,a Normandia,a Gália,o Império Otomano</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a name that the user gave to troops</comment>
        <extracomment>Its gender and number are unknown, so a language that needs them puts a noun of its own in front.</extracomment>
        <translation>soldados de “%1”</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <comment>%1 starts with an article</comment>
        <translation>%2 d%1</translation>
    </message>
    <message>
        <source>Last battle: held, lost %1</source>
        <translation>Última batalha: firme, perdeu %1</translation>
    </message>
    <message>
        <source>Last battle: broken by %1</source>
        <translation>Última batalha: debandou aos %1</translation>
    </message>
    <message>
        <source>Last battle: %1 of %2 broke</source>
        <translation>Última batalha: %1 de %2 em fuga</translation>
    </message>
    <message>
        <source>%1: added</source>
        <translation>%1: adicionado</translation>
    </message>
    <message>
        <source>%1: removed</source>
        <translation>%1: removido</translation>
    </message>
    <message>
        <source>%1 now rank above %2</source>
        <translation>%1 agora superam %2</translation>
    </message>
    <message>
        <source>%1 more pairs have changed places</source>
        <translation>outros pares que trocaram de lugar: %1</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2 (%3)</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both stand on this ground</source>
        <translation>%1 e %2 não podem ficar ambos neste terreno</translation>
    </message>
    <message>
        <source>%1 score %2 against %3</source>
        <translation>%1 fazem %2 contra %3</translation>
    </message>
    <message>
        <source>%1; before, %2</source>
        <translation>%1; antes, %2</translation>
    </message>
    <message>
        <source>Every type loses to some other.</source>
        <translation>Todo tipo perde para algum outro.</translation>
    </message>
    <message>
        <source>Nothing beats %1.</source>
        <translation>Ninguém vence %1.</translation>
    </message>
    <message>
        <source>Every type beats some other.</source>
        <translation>Todo tipo vence algum outro.</translation>
    </message>
    <message>
        <source>%1 beat nothing.</source>
        <translation>%1 não vencem ninguém.</translation>
    </message>
    <message>
        <source>Matchups that moved by more than luck: %1.</source>
        <translation>Confrontos que mudaram mais do que a sorte explica: %1.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanco</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Retaguarda</translation>
    </message>
    <message>
        <source>One volley</source>
        <translation>Uma salva</translation>
    </message>
    <message>
        <source>A full charge</source>
        <translation>Uma carga plena</translation>
    </message>
    <message>
        <source>%1 s of melee</source>
        <translation>%1 s de corpo a corpo</translation>
    </message>
    <message>
        <source>there is a mod here already; open it, or choose another folder</source>
        <translation>já há um mod aqui; abra-o, ou escolha outra pasta</translation>
    </message>
    <message>
        <source>Terms that the formulas share</source>
        <translation>Termos comuns às fórmulas</translation>
    </message>
    <message>
        <source>Each formula gives expected losses. The dice round them up or down, so that 2.3 is 2 seven times in ten and 3 otherwise. A word with underscores is a column of the tables.</source>
        <translation>Cada fórmula dá as baixas esperadas. Os dados as arredondam para cima ou para baixo, de modo que 2,3 vira 2 sete vezes em dez, e 3 nas demais. Uma palavra em inglês, com ou sem sublinhado, é uma chave das tabelas.</translation>
    </message>
    <message>
        <source>form = the skill of its experience × day × (1 − {tiredness.skill} × tiredness)</source>
        <translation>forma = skill da sua experiência × dia × (1 − {tiredness.skill} × cansaço)</translation>
    </message>
    <message>
        <source>fighters = the lesser of its soldiers and its front</source>
        <translation>combatentes = o menor entre seus soldados e seu front</translation>
    </message>
    <message>
        <source>fullness = soldiers ÷ block_size</source>
        <translation>lotação = soldados ÷ block_size</translation>
    </message>
    <message>
        <source>bulk = √(the attacker&apos;s fullness ÷ the defender&apos;s), at most 1.4</source>
        <translation>massa = √(lotação do atacante ÷ a do defensor), no máximo 1,4</translation>
    </message>
    <message>
        <source>exposure = (1 − what the victim&apos;s armour resists of the damage type) ÷ the victim&apos;s toughness</source>
        <translation>exposição = (1 − quanto a armadura da vítima resiste ao tipo de dano) ÷ toughness da vítima</translation>
    </message>
    <message>
        <source>footing = 1 − (1 − the ground&apos;s footing) × rough_ground, at least 0.15</source>
        <translation>apoio = 1 − (1 − footing do terreno) × rough_ground, no mínimo 0,15</translation>
    </message>
    <message>
        <source>order = footing, at most 1, × (cohesion − {cohesion.breaks_at}) ÷ ({cohesion.steady_at} − {cohesion.breaks_at}), from 0 to 1; it is 0 for loose troops</source>
        <translation>alinhamento = apoio, no máximo 1, × (coesão − {cohesion.breaks_at}) ÷ ({cohesion.steady_at} − {cohesion.breaks_at}), de 0 a 1; é 0 para tropas em ordem aberta</translation>
    </message>
    <message>
        <source>slope(k) = 1 + k × the grade downhill, and 1 ÷ (1 + k × the grade) uphill; grades over {slope.steepest} count as that</source>
        <translation>declive(k) = 1 + k × inclinação morro abaixo, e 1 ÷ (1 + k × inclinação) morro acima; inclinações acima de {slope.steepest} contam como esse valor</translation>
    </message>
    <message>
        <source>A block shoots once a round, as many shots as it has loaded. Nobody shoots into a melee, over a crest, or further into cover than its sight_m.</source>
        <translation>Um bloco atira uma vez por rodada, tantos tiros quantos tiver carregado. Ninguém atira contra um corpo a corpo, por cima de uma crista, nem para dentro de uma cobertura além do sight_m dela.</translation>
    </message>
    <message>
        <source>range = range_m × slope({slope.range})</source>
        <translation>alcance = range_m × declive({slope.range})</translation>
    </message>
    <message>
        <source>aim = (1 − (1 − {missiles.at_full_range}) × distance ÷ range), × {missiles.overhead} over other troops, × {missiles.moving} on the move</source>
        <translation>mira = (1 − (1 − {missiles.at_full_range}) × distância ÷ alcance), × {missiles.overhead} por cima de outras tropas, × {missiles.moving} em movimento</translation>
    </message>
    <message>
        <source>mark = √(the target&apos;s fullness), at most 1, × target_size × (1 − cover), × {missiles.loose_target} if it is loose, × {faces.front.missiles} from the front, {faces.flank.missiles} from the flank or {faces.rear.missiles} from the rear</source>
        <translation>silhueta = √(lotação do alvo), no máximo 1, × target_size × (1 − cover), × {missiles.loose_target} se ele está em ordem aberta, × {faces.front.missiles} pela frente, {faces.flank.missiles} pelo flanco ou {faces.rear.missiles} pela retaguarda</translation>
    </message>
    <message>
        <source>impetus = its share of charging speed × the worse charge of the two blocks&apos; ground × slope({slope.charge})</source>
        <translation>ímpeto = sua parcela da velocidade de carga × o pior charge entre os terrenos dos dois blocos × declive({slope.charge})</translation>
    </message>
    <message>
        <source>losses = force × fighters × the attacker&apos;s toughness × {shock.losses} × exposure</source>
        <translation>baixas = impacto × combatentes × toughness do atacante × {shock.losses} × exposição</translation>
    </message>
    <message>
        <source>recoil = {shock.recoil} × impetus × the defender&apos;s brace</source>
        <translation>rebote = {shock.recoil} × ímpeto × brace do defensor</translation>
    </message>
    <message>
        <source>the riders&apos; losses = recoil × the defender&apos;s fighters × {shock.losses} × exposure</source>
        <translation>baixas dos ginetes = rebote × combatentes do defensor × {shock.losses} × exposição</translation>
    </message>
    <message>
        <source>Melee and pursuit</source>
        <translation>Corpo a corpo e perseguição</translation>
    </message>
    <message>
        <source>losses = blows × lethality × exposure × (1 + {melee.brace_losses} × the attacker&apos;s brace), × {faces.front.losses_taken} × (1 − the defender&apos;s guard × order) on the front, {faces.flank.losses_taken} on the flank or {faces.rear.losses_taken} on the rear</source>
        <translation>baixas = golpes × lethality × exposição × (1 + {melee.brace_losses} × brace do atacante), × {faces.front.losses_taken} × (1 − guard do defensor × alinhamento) na frente, {faces.flank.losses_taken} no flanco ou {faces.rear.losses_taken} na retaguarda</translation>
    </message>
    <message>
        <source>scatter = 1 ÷ (1 + (metres fled ÷ {pursuit.scatter_m})²)</source>
        <translation>dispersão = 1 ÷ (1 + (metros de fuga ÷ {pursuit.scatter_m})²)</translation>
    </message>
    <message>
        <source>losses in flight = the lesser of fighters × toughness and fugitives × their toughness, × {pursuit.lethality} × scatter × (1 − {tiredness.skill} × tiredness) × the ratio of speeds (at most 2, and cubed if over 1) ÷ the fugitives&apos; toughness</source>
        <translation>baixas na fuga = o menor entre combatentes × toughness e fugitivos × toughness deles, × {pursuit.lethality} × dispersão × (1 − {tiredness.skill} × cansaço) × a razão entre as velocidades (no máximo 2, e ao cubo se passar de 1) ÷ toughness dos fugitivos</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Cohesion lost</source>
        <translation>Coesão perdida</translation>
    </message>
    <message>
        <source>force × {shock.cohesion} × bulk ÷ √toughness; for the riders, recoil × {shock.cohesion}</source>
        <translation>impacto × {shock.cohesion} × massa ÷ √toughness; para os ginetes, rebote × {shock.cohesion}</translation>
    </message>
    <message>
        <source>{cohesion.panic_per_minute} a minute × (1 − distance ÷ {cohesion.panic_m} m) × scatter × their strength ÷ its own (at most 1.5), and their trample if they run through it</source>
        <translation>{cohesion.panic_per_minute} por minuto × (1 − distância ÷ {cohesion.panic_m} m) × dispersão × força deles ÷ a do bloco (no máximo 1,5), mais o trample deles, se o atravessam na fuga</translation>
    </message>
    <message>
        <source>{cohesion.army_per_minute} a minute × (the share of its strength lost or in flight − {cohesion.army_bears} − {cohesion.army_relief} × the enemy&apos;s share)</source>
        <translation>{cohesion.army_per_minute} por minuto × (parcela da sua força perdida ou em fuga − {cohesion.army_bears} − {cohesion.army_relief} × parcela do inimigo)</translation>
    </message>
    <message>
        <source>{commander.fall}, once. The commander runs {commander.risk} times the risk of a soldier in the same block</source>
        <translation>{commander.fall}, uma só vez. O comandante corre {commander.risk} × o risco de um soldado do mesmo bloco</translation>
    </message>
    <message>
        <source>disorder × rough_ground for each 100 m in formed order</source>
        <translation>disorder × rough_ground a cada 100 m em formação</translation>
    </message>
    <message>
        <source>the enemy&apos;s terror a minute, within {cohesion.terror_m} m</source>
        <translation>terror do inimigo por minuto, a até {cohesion.terror_m} m</translation>
    </message>
    <message>
        <source>Out of melee it regains {cohesion.recovery_per_minute} a minute, up to 1 − {cohesion.lasting_losses} × the share of the block lost, unless the army is losing heart</source>
        <translation>Fora do corpo a corpo, recupera {cohesion.recovery_per_minute} por minuto, até 1 − {cohesion.lasting_losses} × parcela perdida do bloco, a menos que o exército esteja perdendo o ânimo</translation>
    </message>
    <message>
        <source>Speed, tiredness and targets</source>
        <translation>Velocidade, cansaço e alvos</translation>
    </message>
    <message>
        <source>speed = the type&apos;s speed for its pace × the ground&apos;s speed × (1 − {tiredness.speed} × tiredness), × slope({slope.speed}) uphill</source>
        <translation>velocidade = velocidade do tipo no seu ritmo × speed do terreno × (1 − {tiredness.speed} × cansaço), × declive({slope.speed}) morro acima</translation>
    </message>
    <message>
        <source>tiredness gained = burden × (the ground&apos;s tiring × {tiredness.per_minute.walk} a minute walking, {tiredness.per_minute.run} running, {tiredness.per_minute.charge} charging or {tiredness.melee_per_minute} in melee + {tiredness.per_metre_climbed} for each metre climbed); standing takes off {tiredness.rest_per_minute} a minute</source>
        <translation>cansaço acumulado = burden × (tiring do terreno × {tiredness.per_minute.walk} por minuto andando, {tiredness.per_minute.run} correndo, {tiredness.per_minute.charge} em carga ou {tiredness.melee_per_minute} no corpo a corpo + {tiredness.per_metre_climbed} por metro de subida); ficar parado tira {tiredness.rest_per_minute} por minuto</translation>
    </message>
    <message>
        <source>A block scores the few nearest enemies, its last target and its last attacker, and goes for the best.</source>
        <translation>Um bloco pontua os poucos inimigos mais próximos, seu último alvo e seu último atacante, e visa o melhor.</translation>
    </message>
    <message>
        <source>score = 100 − {target.per_100_m} for each 100 m − {target.about_turn} × (1 − the cosine of the turn) ÷ 2, − {target.obstructed} if others are in the way, − {target.retreating} if it runs, + {target.attacking} if it attacks this block, + {target.last_target} if it was the last target, + {target.preferred} if the rule names its category</source>
        <translation>pontuação = 100 − {target.per_100_m} a cada 100 m − {target.about_turn} × (1 − cosseno do giro) ÷ 2, − {target.obstructed} se há outros no caminho, − {target.retreating} se ele foge, + {target.attacking} se ataca este bloco, + {target.last_target} se foi o último alvo, + {target.preferred} se a regra indica sua categoria</translation>
    </message>
    <message>
        <source>A battle ends when one army is all destroyed or off the field. It is a stalemate after {ending.stalemate_s} s in which nobody is hurt or gets closer. At nightfall a side wins if the share of its soldiers lost or in flight is smaller by {ending.nightfall_margin}.</source>
        <translation>A batalha termina quando um exército está todo aniquilado ou fora do campo. Há impasse após {ending.stalemate_s} s sem que ninguém se fira nem se aproxime. Ao anoitecer, vence o lado cuja parcela de soldados perdidos ou em fuga for menor por uma margem de {ending.nightfall_margin}.</translation>
    </message>
    <message>
        <source>all</source>
        <comment>kinds of armour</comment>
        <translation>todas</translation>
    </message>
    <message>
        <source>Killed by 1,000 shots</source>
        <translation>Mortos por 1.000 tiros</translation>
    </message>
    <message>
        <source>A nomogram of weapon against armour and range</source>
        <translation>Um nomograma de arma contra armadura e distância</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Late troops arrive, and each line takes the order of its highest rule that applies.</source>
        <translation>As tropas atrasadas chegam, e cada linha recebe a ordem da sua regra mais alta aplicável.</translation>
    </message>
    <message>
        <source>Enemies that now touch join in melee, with a shock.</source>
        <translation>Os inimigos que agora se tocam entram no corpo a corpo, com um choque.</translation>
    </message>
    <message>
        <source>The order of a tick</source>
        <translation>A sequência de um passo</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Events and orders</source>
        <translation>Eventos e ordens</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Every constant</source>
        <translation>Todas as constantes</translation>
    </message>
    <message>
        <source>Weapon against armour and range</source>
        <translation>Arma contra armadura e distância</translation>
    </message>
    <message>
        <source>The rules of Acies</source>
        <translation>As regras do Acies</translation>
    </message>
    <message>
        <source>Made from the config with the fingerprint %1.</source>
        <translation>Gerado a partir da configuração com a impressão digital %1.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Mudança</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Tipos de dano</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armaduras</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Categorias</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Its cohesion falls below %1.</source>
        <translation>Sua coesão cai abaixo de %1.</translation>
    </message>
    <message>
        <source>Its order is to retreat.</source>
        <translation>Sua ordem é retirar-se.</translation>
    </message>
    <message>
        <source>A new enemy touches it.</source>
        <translation>Um novo inimigo o toca.</translation>
    </message>
    <message>
        <source>No enemy touches it.</source>
        <translation>Nenhum inimigo o toca.</translation>
    </message>
    <message>
        <source>The shock has lasted %1 s.</source>
        <translation>O choque já durou %1 s.</translation>
    </message>
    <message>
        <source>It has a shot that it can take.</source>
        <translation>Tem em quem atirar.</translation>
    </message>
    <message>
        <source>It has no shot.</source>
        <translation>Não tem em quem atirar.</translation>
    </message>
    <message>
        <source>The states of a block, and what moves it between them</source>
        <translation>Os estados de um bloco, e o que o leva de um a outro</translation>
    </message>
    <message>
        <source>%1; at least %2 expected</source>
        <translation>%1; o esperado é pelo menos %2</translation>
    </message>
    <message>
        <source>Fighting… %1</source>
        <translation>Lutando… %1</translation>
    </message>
    <message>
        <source>the name after -o must end in .html or .pdf</source>
        <translation>o nome depois de -o deve terminar em .html ou .pdf</translation>
    </message>
    <message>
        <source>Only a block that moves front first at its enemy has speed to strike with. Stakes before a defender count as the attacker&apos;s ground where they are worse, and disorder it once, as 50 m of them would.</source>
        <translation>Só um bloco que avança de frente sobre o inimigo tem velocidade para golpear. As estacas diante do defensor contam como o terreno do atacante quando são piores, e o desordenam uma vez, como fariam 50 m delas.</translation>
    </message>
    <message>
        <source>Each pursuer strikes only the nearest fugitives.</source>
        <translation>Cada perseguidor golpeia apenas os fugitivos mais próximos.</translation>
    </message>
    <message>
        <source>Losses here are the expected ones, as a share of the soldiers left. A flank or rear suffers only from an enemy&apos;s front, and not while it breaks off by order. Terror frightens only mounted troops that have none of their own, and trample spares loose ones.</source>
        <translation>As baixas aqui são as esperadas, como fração dos soldados restantes. O flanco ou a retaguarda só sofre com a frente de um inimigo, e não enquanto o bloco se afasta por ordem. terror só assusta tropas montadas que não o têm, e trample poupa as dispersas.</translation>
    </message>
    <message>
        <source>A block that is shooting, fighting or in flight does not rest.</source>
        <translation>Um bloco que está atirando, lutando ou em fuga não descansa.</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <translation>Fora de vista</translation>
    </message>
    <message>
        <source>The enemy is nowhere to be seen</source>
        <translation>Não há sinal do inimigo</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a uma página</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Start on page %1</source>
        <translation>Comece na página %1</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Um turno</translation>
    </message>
    <message>
        <source>The dial in each picture shows the grid from above, with you facing up. Gold hexes are where you would score on an enemy who faces as this one does.</source>
        <translation>O mostrador de cada figura apresenta a grade vista do alto, com você voltado para cima. Os hexágonos dourados são onde você pontuaria contra um inimigo voltado na mesma direção que este.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Your hits</source>
        <translation>Seus acertos</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>Fugas</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Printing page %1 of %2</source>
        <translation>Imprimindo a página %1 de %2</translation>
    </message>
    <message>
        <source>Player</source>
        <comment>a role</comment>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Observador</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a role</comment>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>The host and this program cannot understand each other.</source>
        <translation>O anfitrião e este programa não conseguem se entender.</translation>
    </message>
    <message>
        <source>The host speaks version %1 of the protocol, and this Acies version %2. Use the host&apos;s Acies.</source>
        <translation>O anfitrião usa a versão %1 do protocolo, e este Acies, a versão %2. Use o mesmo Acies que o anfitrião.</translation>
    </message>
    <message>
        <source>Too much was sent too fast.</source>
        <translation>Foram enviados dados demais em pouco tempo.</translation>
    </message>
    <message>
        <source>The host does not know this invitation. Check it, or ask for a new one.</source>
        <translation>O anfitrião não reconhece este convite. Confira-o ou peça um novo.</translation>
    </message>
    <message>
        <source>The host has withdrawn this invitation.</source>
        <translation>O anfitrião revogou este convite.</translation>
    </message>
    <message>
        <source>This invitation is now in use in another window or on another computer.</source>
        <translation>Este convite agora está em uso em outra janela ou em outro computador.</translation>
    </message>
    <message>
        <source>Join first.</source>
        <translation>Entre primeiro.</translation>
    </message>
    <message>
        <source>Someone else has that name. Choose another.</source>
        <translation>Outra pessoa já usa esse nome. Escolha outro.</translation>
    </message>
    <message>
        <source>You may not do that here.</source>
        <translation>Você não pode fazer isso aqui.</translation>
    </message>
    <message>
        <source>That belongs to someone else.</source>
        <translation>Isso pertence a outra pessoa.</translation>
    </message>
    <message>
        <source>That cannot be done at this point.</source>
        <translation>Não é possível fazer isso neste momento.</translation>
    </message>
    <message>
        <source>Not yet: your team has to wait.</source>
        <translation>Ainda não: sua equipe precisa esperar.</translation>
    </message>
    <message>
        <source>It is not your team&apos;s turn.</source>
        <translation>Não é a vez da sua equipe.</translation>
    </message>
    <message>
        <source>The host has paused you.</source>
        <translation>O anfitrião pôs você em pausa.</translation>
    </message>
    <message>
        <source>The host cannot take this plan: it has an error, or does not fit the field.</source>
        <translation>O anfitrião não aceita este plano: ele tem um erro ou não cabe no campo.</translation>
    </message>
    <message>
        <source>That match is still being played, so its battles are secret.</source>
        <translation>Essa partida ainda está em andamento, por isso suas batalhas são secretas.</translation>
    </message>
    <message>
        <source>The host could not do that.</source>
        <translation>O anfitrião não conseguiu fazer isso.</translation>
    </message>
    <message>
        <source>It is another team&apos;s turn.</source>
        <translation>É a vez de outra equipe.</translation>
    </message>
    <message>
        <source>Your team may move in %1.</source>
        <translation>Sua equipe poderá jogar em %1.</translation>
    </message>
    <message>
        <source>It is your team&apos;s turn for another %1.</source>
        <translation>É a vez da sua equipe por mais %1.</translation>
    </message>
    <message>
        <source>It is your team&apos;s turn.</source>
        <translation>É a vez da sua equipe.</translation>
    </message>
    <message>
        <source>Agreed to take part</source>
        <translation>Aceitou participar</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectou-se</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Desconectou-se</translation>
    </message>
    <message>
        <source>Invitations made: %1</source>
        <translation>Convites criados: %1</translation>
    </message>
    <message>
        <source>Revoked an invitation</source>
        <translation>Revogou um convite</translation>
    </message>
    <message>
        <source>Renewed an invitation</source>
        <translation>Renovou um convite</translation>
    </message>
    <message>
        <source>Deleted a participant&apos;s data</source>
        <translation>Apagou os dados de um participante</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausou</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Retomou</translation>
    </message>
    <message>
        <source>Said: %1</source>
        <translation>Disse: %1</translation>
    </message>
    <message>
        <source>Noted: %1</source>
        <translation>Anotou: %1</translation>
    </message>
    <message>
        <source>Removed a note</source>
        <translation>Removeu uma nota</translation>
    </message>
    <message>
        <source>%1 of rank %2</source>
        <translation>%1 de grau %2</translation>
    </message>
    <message>
        <source>Live odds</source>
        <translation>Chances ao vivo</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugestões</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>A biblioteca</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Changed the plan&apos;s name, idea or alignment.</source>
        <translation>Mudou o nome, a ideia ou o alinhamento do plano.</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Por grupo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Submitted plan %1, which wins %2. %3</source>
        <translation>Enviou o plano %1, que vence %2. %3</translation>
    </message>
    <message>
        <source>The report of a playtest of “%1”. Times are in UTC.</source>
        <translation>Relatório de um teste de “%1”. Os horários estão em UTC.</translation>
    </message>
    <message>
        <source>Participants that were scripts: %1. What they did and answered is test data, and comes from no person.</source>
        <translation>Participantes que eram scripts: %1. O que fizeram e responderam são dados de teste, que não vêm de nenhuma pessoa.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Submitted plans</source>
        <translation>Planos enviados</translation>
    </message>
    <message>
        <source>In their own words</source>
        <translation>Nas palavras deles</translation>
    </message>
    <message>
        <source>Observers&apos; notes</source>
        <translation>Notas dos observadores</translation>
    </message>
    <message>
        <source>Everything that happened</source>
        <translation>Tudo o que aconteceu</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminou</translation>
    </message>
    <message>
        <source>Looked at battle %1 at %2</source>
        <translation>Olhou a batalha %1 aos %2</translation>
    </message>
    <message>
        <source>Played battle %1 from %2 at %3×</source>
        <translation>Reproduziu a batalha %1 a partir de %2, a %3×</translation>
    </message>
    <message>
        <source>Put in the group “%1”</source>
        <translation>Entrou no grupo “%1”</translation>
    </message>
    <message>
        <source>Went on to “%1”</source>
        <translation>Passou para “%1”</translation>
    </message>
    <message>
        <source>Answered “%1”: %2</source>
        <translation>Respondeu a “%1”: %2</translation>
    </message>
    <message>
        <source>Used an aid: %1. %2</source>
        <translation>Usou um auxílio: %1. %2</translation>
    </message>
    <message>
        <source>Battle %1 was won by %2</source>
        <translation>Vencedor da batalha %1: %2</translation>
    </message>
    <message>
        <source>Battle %1 was a draw</source>
        <translation>A batalha %1 terminou empatada</translation>
    </message>
    <message>
        <source>Seated in match %1</source>
        <translation>Entrou na partida %1</translation>
    </message>
    <message>
        <source>Began match %1 before it was full</source>
        <translation>Começou a partida %1 antes que estivesse completa</translation>
    </message>
    <message>
        <source>Was ready to submit</source>
        <translation>Ficou pronto para enviar</translation>
    </message>
    <message>
        <source>Submitted plan %1</source>
        <translation>Enviou o plano %1</translation>
    </message>
    <message>
        <source>Received battle %1</source>
        <translation>Recebeu a batalha %1</translation>
    </message>
    <message>
        <source>Stopped leading</source>
        <translation>Parou de guiar</translation>
    </message>
    <message>
        <source>Led everyone through battle %1</source>
        <translation>Guiou todos pela batalha %1</translation>
    </message>
    <message>
        <source>Invitation %1</source>
        <translation>Convite %1</translation>
    </message>
    <message>
        <source>%1 (script)</source>
        <translation>%1 (script)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>Scripts among them</source>
        <translation>Scripts entre eles</translation>
    </message>
    <message>
        <source>Submitted a plan</source>
        <translation>Enviou um plano</translation>
    </message>
    <message>
        <source>Used ranks</source>
        <translation>Usou graus</translation>
    </message>
    <message>
        <source>Used events</source>
        <translation>Usou eventos</translation>
    </message>
    <message>
        <source>Improved the plan</source>
        <translation>Melhorou o plano</translation>
    </message>
    <message>
        <source>Won their last battle</source>
        <translation>Venceu a última batalha</translation>
    </message>
    <message>
        <source>Used an aid: %1</source>
        <translation>Usou um auxílio: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Planos</translation>
    </message>
    <message>
        <source>Improved</source>
        <translation>Melhorou</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Venceu</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Comandantes</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalha</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>the rules are longer than %1 KiB; shorten them</source>
        <translation>as regras têm mais de %1 KiB; encurte-as</translation>
    </message>
    <message>
        <source>this is nested or chained too deeply; move a part of it into a variable or a function</source>
        <translation>há aninhamento ou encadeamento demais aqui; passe uma parte para uma variável ou função</translation>
    </message>
    <message>
        <source>this is longer than %1 bytes; shorten it</source>
        <translation>isto tem mais de %1 bytes; encurte-o</translation>
    </message>
    <message>
        <source>a text is not closed on its line; add a double quote</source>
        <translation>um texto não é fechado na sua linha; acrescente aspas duplas</translation>
    </message>
    <message>
        <source>“%1” is missing before %2; add it</source>
        <translation>falta “%1” antes de encontrar %2; acrescente-o</translation>
    </message>
    <message>
        <source>found %1 where a name is needed; start one with a letter, and use no keyword</source>
        <translation>encontrou-se %1 onde é preciso um nome; comece-o com uma letra e não use palavras-chave</translation>
    </message>
    <message>
        <source>found %1; write a whole number</source>
        <translation>encontrou-se %1; escreva um número inteiro</translation>
    </message>
    <message>
        <source>found %1; write a text in double quotes</source>
        <translation>encontrou-se %1; escreva um texto entre aspas duplas</translation>
    </message>
    <message>
        <source>found %1; write a type, such as int, bool, hex or set(unit)</source>
        <translation>encontrou-se %1; escreva um tipo, como int, bool, hex ou set(unit)</translation>
    </message>
    <message>
        <source>found %1; write a value, such as a number, a name or a call</source>
        <translation>encontrou-se %1; escreva um valor, como um número, um nome ou uma chamada</translation>
    </message>
    <message>
        <source>found %1; write a declaration: begin, type, define, relation, variable, game, about, show, a unit or its place</source>
        <translation>encontrou-se %1; escreva uma declaração: begin, type, define, relation, variable, game, about, show, uma unidade ou sua posição</translation>
    </message>
    <message>
        <source>found %2 inside “begin %1”; go on with what belongs there, or close it with “end %1”</source>
        <translation>encontrou-se %2 dentro de “begin %1”; continue com o que cabe ali, ou feche com “end %1”</translation>
    </message>
    <message>
        <source>found %2; the word here can be: %1</source>
        <translation>encontrou-se %2; a palavra aqui pode ser: %1</translation>
    </message>
    <message>
        <source>nothing is called “%1”; did you mean “%2”?</source>
        <translation>nada se chama “%1”; você quis dizer “%2”?</translation>
    </message>
    <message>
        <source>nothing is called “%1”; declare it</source>
        <translation>nada se chama “%1”; declare esse nome</translation>
    </message>
    <message>
        <source>no type is called “%1”; did you mean “%2”?</source>
        <translation>nenhum tipo se chama “%1”; você quis dizer “%2”?</translation>
    </message>
    <message>
        <source>no type is called “%1”; declare it with “type” or “define”</source>
        <translation>nenhum tipo se chama “%1”; declare-o com “type” ou “define”</translation>
    </message>
    <message>
        <source>%3 has no attribute “%1”; did you mean “%2”?</source>
        <translation>%3 não tem o atributo “%1”; você quis dizer “%2”?</translation>
    </message>
    <message>
        <source>%3 has no attribute “%1”; add it with “define %3”</source>
        <translation>%3 não tem o atributo “%1”; acrescente-o com “define %3”</translation>
    </message>
    <message>
        <source>“%1” means nothing here; use one of: %2</source>
        <translation>“%1” não significa nada aqui; use um destes: %2</translation>
    </message>
    <message>
        <source>the map has no cell %1; check the map&apos;s size, its coordinates and its lists of terrain</source>
        <translation>o mapa não tem a casa %1; confira o tamanho do mapa, as coordenadas e as listas de terreno</translation>
    </message>
    <message>
        <source>“%1” is also declared on line %2; rename one of them</source>
        <translation>“%1” também é declarado na linha %2; renomeie um deles</translation>
    </message>
    <message>
        <source>“%1” is built in; choose another name</source>
        <translation>“%1” é predefinido; escolha outro nome</translation>
    </message>
    <message>
        <source>“%1” is given twice; keep one</source>
        <translation>“%1” aparece duas vezes; deixe só uma</translation>
    </message>
    <message>
        <source>the game has no players; name them, as in “type player = Red | Blue;”</source>
        <translation>o jogo não tem jogadores; nomeie-os, como em “type player = Red | Blue;”</translation>
    </message>
    <message>
        <source>the game has no sequence of play; add “begin sop … end sop”</source>
        <translation>o jogo não tem sequência de jogo; acrescente “begin sop … end sop”</translation>
    </message>
    <message>
        <source>the map has no shape; add a line such as “type square 8 8;”</source>
        <translation>o mapa não tem forma; acrescente uma linha como “type square 8 8;”</translation>
    </message>
    <message>
        <source>this is of type %2; write something of type %1</source>
        <translation>isto é do tipo %2; escreva algo do tipo %1</translation>
    </message>
    <message>
        <source>this is of type %1; write a set</source>
        <translation>isto é do tipo %1; escreva um conjunto</translation>
    </message>
    <message>
        <source>the values of %1 cannot be listed here; use a named type, or for a parameter a range such as int[1-6]</source>
        <translation>os valores de %1 não podem ser listados aqui; use um tipo com nome ou, para um parâmetro, um intervalo como int[1-6]</translation>
    </message>
    <message>
        <source>“%1” has no value; use a variable, a named value or a function</source>
        <translation>“%1” não tem valor; use uma variável, um valor com nome ou uma função</translation>
    </message>
    <message>
        <source>“%1” is not a function; call a procedure as a statement of its own, and offer an action in a dialogue</source>
        <translation>“%1” não é uma função; um procedimento se chama em uma instrução própria, e uma ação se oferece em um diálogo</translation>
    </message>
    <message>
        <source>“%1” is not a table; only a table takes square brackets</source>
        <translation>“%1” não é uma tabela; só tabelas aceitam colchetes</translation>
    </message>
    <message>
        <source>“%1” is not an action; a dialogue offers what “begin action” declares</source>
        <translation>“%1” não é uma ação; um diálogo oferece o que “begin action” declara</translation>
    </message>
    <message>
        <source>this cannot be changed; name a variable or an attribute</source>
        <translation>isto não pode ser alterado; indique uma variável ou um atributo</translation>
    </message>
    <message>
        <source>this is not a fixed value; write a number or a named value</source>
        <translation>isto não é um valor fixo; escreva um número ou um valor com nome</translation>
    </message>
    <message>
        <source>%1 is not a kind of unit that stands on the map; declare it with “define”, and relate it to the cells</source>
        <translation>%1 não é um tipo de unidade que fica no mapa; declare-o com “define” e relacione-o às casas</translation>
    </message>
    <message>
        <source>the number of values for “%1” is %3; give %2</source>
        <translation>o número de valores para “%1” é %3; informe %2</translation>
    </message>
    <message>
        <source>%1 is out of range; use a number from %2 to %3</source>
        <translation>%1 está fora do intervalo; use um número de %2 a %3</translation>
    </message>
    <message>
        <source>there are too many of these; keep to %1</source>
        <translation>há itens demais deste tipo; limite-se a %1</translation>
    </message>
    <message>
        <source>the number of entries after this row&apos;s key is %2; give %1</source>
        <translation>o número de entradas após a chave desta linha é %2; informe %1</translation>
    </message>
    <message>
        <source>the table has nothing for %1; add it, or narrow the range</source>
        <translation>a tabela não tem nada para %1; acrescente a entrada ou reduza o intervalo</translation>
    </message>
    <message>
        <source>the action “%1” does not say who takes it; make its first parameter a player</source>
        <translation>a ação “%1” não diz quem a realiza; faça do primeiro parâmetro um jogador</translation>
    </message>
    <message>
        <source>this condition comes after the action has begun to change the game; move it up, or write “:=” if it is meant to assign</source>
        <translation>esta condição vem depois que a ação começou a alterar o jogo; mova-a para cima, ou escreva “:=” se a intenção é atribuir</translation>
    </message>
    <message>
        <source>“prefer” has no effect here; put it among an action&apos;s conditions</source>
        <translation>“prefer” não tem efeito aqui; ponha-o entre as condições de uma ação</translation>
    </message>
    <message>
        <source>the function “%1” can get here without a result; add a “return”</source>
        <translation>a função “%1” pode chegar aqui sem resultado; acrescente um “return”</translation>
    </message>
    <message>
        <source>this “return” does not suit its routine; give a value in a function, and none elsewhere</source>
        <translation>este “return” não condiz com a rotina; informe um valor nas funções, e nenhum fora delas</translation>
    </message>
    <message>
        <source>a parallel block cannot be left before its end; use “begin if” to skip the rest</source>
        <translation>não se pode sair de um bloco paralelo antes do fim; use “begin if” para pular o resto</translation>
    </message>
    <message>
        <source>the rules ran for %1 steps without asking a player anything, and were cut off here; look for a loop that never ends</source>
        <translation>as regras rodaram %1 passos sem consultar nenhum jogador e foram interrompidas aqui; procure um laço que nunca termina</translation>
    </message>
    <message>
        <source>the rules rolled %1 dice without asking a player anything, and were cut off here; look for a loop that never ends</source>
        <translation>as regras rolaram %1 dados sem consultar nenhum jogador e foram interrompidas aqui; procure um laço que nunca termina</translation>
    </message>
    <message>
        <source>routines call each other too deeply, and were cut off here; look for one that never stops calling itself</source>
        <translation>as rotinas se chamam em níveis demais e foram interrompidas aqui; procure uma que nunca para de chamar a si mesma</translation>
    </message>
    <message>
        <source>the game&apos;s sets, relations and updates have grown too large; keep fewer</source>
        <translation>os conjuntos, relações e atualizações do jogo cresceram demais; mantenha menos deles</translation>
    </message>
    <message>
        <source>there are too many choices to list; narrow a parameter with “in”, or split the action</source>
        <translation>há opções demais para listar; restrinja um parâmetro com “in” ou divida a ação</translation>
    </message>
    <message>
        <source>the dice can fall in too many ways to list</source>
        <translation>os dados têm resultados demais para listar</translation>
    </message>
    <message>
        <source>the game has grown too long to keep, and was cut off; begin another</source>
        <translation>o jogo ficou longo demais para ser guardado e foi interrompido; comece outro</translation>
    </message>
    <message>
        <source>this divides by zero; test the divisor first</source>
        <translation>isto divide por zero; teste antes o divisor</translation>
    </message>
    <message>
        <source>the table “%1” has nothing for %2; add it, or keep the key in range</source>
        <translation>a tabela “%1” não tem nada para %2; acrescente a entrada ou mantenha a chave no intervalo</translation>
    </message>
    <message>
        <source>there is nothing to select; test the set first, or use “dialogue optional”</source>
        <translation>não há nada para selecionar; teste antes o conjunto ou use “dialogue optional”</translation>
    </message>
    <message>
        <source>simultaneous updates conflict: %1 becomes %2 here and %3 on line %4; let only one of them apply</source>
        <translation>atualizações simultâneas em conflito: %1 passa a %2 aqui e a %3 na linha %4; deixe valer só uma delas</translation>
    </message>
    <message>
        <source>the game is saved in format %1, and this Acies reads up to format %2; use a newer Acies</source>
        <translation>o jogo foi salvo no formato %1, e este Acies lê até o formato %2; use um Acies mais recente</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short; use another copy</source>
        <translation>o jogo salvo está danificado ou incompleto; use outra cópia</translation>
    </message>
    <message>
        <source>“%1” is not a move of this game; write an action and its arguments, “pick” and a value, or “done”</source>
        <translation>“%1” não é um lance deste jogo; escreva uma ação e seus argumentos, “pick” e um valor, ou “done”</translation>
    </message>
    <message>
        <source>“%1” is not on offer now; choose one of the legal actions</source>
        <translation>“%1” não está disponível agora; escolha uma das ações válidas</translation>
    </message>
    <message>
        <source>“%1” is refused by line %2 of the rules: %3</source>
        <translation>“%1” é recusado pela linha %2 das regras: %3</translation>
    </message>
    <message>
        <source>“%1” is refused by line %2 of the rules, which needs %4</source>
        <translation>“%1” é recusado pela linha %2 das regras, que exige %4</translation>
    </message>
    <message>
        <source>the rolls do not fit the dice of “%1”; give a face for each die, or none</source>
        <translation>as rolagens não correspondem aos dados de “%1”; informe uma face para cada dado, ou nenhuma</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>o fim do arquivo</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>A board game</source>
        <translation>Um jogo de tabuleiro</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passar</translation>
    </message>
    <message>
        <source>%1 enters at %2</source>
        <translation>%1 entra em %2</translation>
    </message>
    <message>
        <source>%1 is removed from %2</source>
        <translation>%1 sai de %2</translation>
    </message>
    <message>
        <source>%1: no longer %2</source>
        <translation>%1: não mais %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>rolls %1</source>
        <translation>tira %1</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>Vez de jogar: %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Vitória: %1</translation>
    </message>
    <message>
        <source>The game is drawn</source>
        <translation>O jogo empatou</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>O jogo terminou</translation>
    </message>
    <message>
        <source>Take as many actions as you wish.</source>
        <translation>Faça quantas ações quiser.</translation>
    </message>
    <message>
        <source>Take one action, or pass.</source>
        <translation>Faça uma ação, ou passe.</translation>
    </message>
    <message>
        <source>Take one action.</source>
        <translation>Faça uma ação.</translation>
    </message>
    <message>
        <source>Pick one, or pass.</source>
        <translation>Escolha uma opção, ou passe.</translation>
    </message>
    <message>
        <source>Pick one.</source>
        <translation>Escolha uma opção.</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>senão</translation>
    </message>
    <message>
        <source>each</source>
        <translation>cada</translation>
    </message>
    <message>
        <source>done</source>
        <translation>pronto</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>recusada</translation>
    </message>
    <message>
        <source>the action is legal</source>
        <translation>a ação é válida</translation>
    </message>
    <message>
        <source>1 hit</source>
        <translation>1 acerto</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 acertos</translation>
    </message>
    <message>
        <source>below you</source>
        <translation>abaixo de você</translation>
    </message>
    <message>
        <source>above you</source>
        <translation>acima de você</translation>
    </message>
    <message>
        <source>level with you</source>
        <translation>no seu nível</translation>
    </message>
    <message>
        <source>Side by side with you</source>
        <translation>Lado a lado com você</translation>
    </message>
    <message>
        <source>Passing you</source>
        <translation>Passando por você</translation>
    </message>
    <message>
        <source>Coming straight at you</source>
        <translation>Vindo direto até você</translation>
    </message>
    <message>
        <source>Going straight away</source>
        <translation>Afastando-se em linha reta</translation>
    </message>
    <message>
        <source>Closing, towards your left</source>
        <translation>Chegando, rumo à sua esquerda</translation>
    </message>
    <message>
        <source>Closing, towards your right</source>
        <translation>Chegando, rumo à sua direita</translation>
    </message>
    <message>
        <source>Drawing away to your left</source>
        <translation>Afastando-se para a sua esquerda</translation>
    </message>
    <message>
        <source>Drawing away to your right</source>
        <translation>Afastando-se para a sua direita</translation>
    </message>
    <message>
        <source>Crossing to your left</source>
        <translation>Cruzando para a sua esquerda</translation>
    </message>
    <message>
        <source>Crossing to your right</source>
        <translation>Cruzando para a sua direita</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>3 right</source>
        <translation>3 direita</translation>
    </message>
    <message>
        <source>6 behind</source>
        <translation>6 atrás</translation>
    </message>
    <message>
        <source>9 left</source>
        <translation>9 esquerda</translation>
    </message>
    <message>
        <source>12 ahead</source>
        <translation>12 à frente</translation>
    </message>
    <message>
        <source>At %1 o&apos;clock, %2 m away</source>
        <translation>Na direção de %1 h, a %2 m</translation>
    </message>
    <message>
        <source>%1, %2 · You: %3</source>
        <translation>%1, %2 · Você: %3</translation>
    </message>
    <message>
        <source>No shot</source>
        <translation>Sem tiro</translation>
    </message>
    <message>
        <source>You score %1</source>
        <translation>Você marca %1</translation>
    </message>
    <message>
        <source>Wins with %1.</source>
        <translation>Vence com %1.</translation>
    </message>
    <message>
        <source>Wins with %1, or when contact is lost.</source>
        <translation>Vence com %1, ou quando o contato se perde.</translation>
    </message>
    <message>
        <source>Wins with %1, or when contact has been lost %2 times.</source>
        <translation>Vence com %1, ou quando o contato se perde %2 vezes.</translation>
    </message>
    <message>
        <source>%1: beyond this grid</source>
        <translation>%1: fora desta grade</translation>
    </message>
    <message>
        <source>at any range</source>
        <translation>a qualquer distância</translation>
    </message>
    <message>
        <source>at %1 m</source>
        <translation>a %1 m</translation>
    </message>
    <message>
        <source>enemy at %1 o&apos;clock</source>
        <translation>inimigo na direção de %1 h</translation>
    </message>
    <message>
        <source>you at their %1 o&apos;clock</source>
        <translation>você na direção de %1 h dele</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>a partir do nível %1</translation>
    </message>
    <message>
        <source>Each of you chooses a manoeuvre in secret. Then both call out the number under it.</source>
        <translation>Cada um escolhe uma manobra em segredo. Depois, os dois anunciam o número abaixo dela.</translation>
    </message>
    <message>
        <source>Turn to the page that your opponent called. Ignore its picture and its hits.</source>
        <translation>Vá à página que o adversário anunciou. Ignore a figura e os acertos dela.</translation>
    </message>
    <message>
        <source>Score the hits that this page gives you, and choose again.</source>
        <translation>Marque os acertos que esta página lhe dá e escolha de novo.</translation>
    </message>
    <message>
        <source>If your opponent calls %1, take the page that they reach. If you both call it, or reach it, you have lost each other.</source>
        <translation>Se o adversário anunciar %1, vá à página a que ele chegar. Se os dois anunciarem esse número, ou chegarem a ele, vocês se perderam de vista.</translation>
    </message>
    <message>
        <source>After turn %1, whoever has the greater share of the hits that they need wins. Two victories at once are a draw.</source>
        <translation>Após o turno %1, vence quem tiver a maior fração dos acertos de que precisa. Duas vitórias ao mesmo tempo são um empate.</translation>
    </message>
    <message>
        <source>If your opponent called this page and you called another, nobody is lost yet. Wait while they look up their manoeuvre on the page that you called, and turn to the page that they reach.</source>
        <translation>Se o adversário anunciou esta página e você anunciou outra, ninguém se perdeu ainda. Espere que ele procure a própria manobra na página que você anunciou, e vá à página a que ele chegar.</translation>
    </message>
    <message>
        <source>If you both called this page, or the turn ends here, contact is lost. Count the turn and the escape, keep your hits, and meet again on page %1.</source>
        <translation>Se os dois anunciaram esta página, ou se o turno termina aqui, o contato se perdeu. Contem o turno e a fuga, mantenham os acertos e reencontrem-se na página %1.</translation>
    </message>
    <message>
        <source>Pairs with any %1 book of the same grid: radius %2, layers %3, pages %4.</source>
        <translation>Faz par com qualquer livro %1 da mesma grade: raio %2, níveis %3, páginas %4.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Contact is lost, and you meet again at the start.</source>
        <translation>O contato se perde, e vocês se reencontram no início.</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>O %1 marca %2.</translation>
    </message>
    <message>
        <source>A draw: time is up, and neither leads</source>
        <translation>Empate: o tempo acabou sem ninguém à frente</translation>
    </message>
    <message>
        <source>A draw: both win at once</source>
        <translation>Empate: os dois vencem ao mesmo tempo</translation>
    </message>
    <message>
        <source>%1 wins by escaping</source>
        <translation>O %1 vence pela fuga</translation>
    </message>
    <message>
        <source>%1 leads when time is up, and wins</source>
        <translation>O %1 está à frente no fim do tempo e vence</translation>
    </message>
    <message>
        <source>%1 wins on hits</source>
        <translation>O %1 vence por acertos</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is used on line %2 too; give each its own</source>
        <translation>o nome &apos;%1&apos; também é usado na linha %2; dê um nome diferente a cada um</translation>
    </message>
    <message>
        <source>%1 m follows %2 m here; each must be more than the one before</source>
        <translation>%1 m vem depois de %2 m aqui; cada valor deve ser maior que o anterior</translation>
    </message>
    <message>
        <source>this ends %1 hexes away, and the grid has a radius of %2; come nearer or widen the grid</source>
        <translation>isto termina a %1 hexágonos de distância, e a grade tem raio %2; encurte a distância ou amplie a grade</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no manoeuvre that can be made in the layer &apos;%2&apos;; add one without &apos;up&apos; or &apos;down&apos;</source>
        <translation>&apos;%1&apos; não tem manobra possível no nível &apos;%2&apos;; acrescente uma sem &apos;up&apos; nem &apos;down&apos;</translation>
    </message>
    <message>
        <source>no page of this grid meets all the conditions of this shot, so it never scores</source>
        <translation>nenhuma página desta grade atende a todas as condições deste tiro, por isso ele nunca pontua</translation>
    </message>
    <message>
        <source>two groups are called &apos;%1&apos;; rename one</source>
        <translation>dois grupos se chamam &apos;%1&apos;; renomeie um deles</translation>
    </message>
    <message>
        <source>this is not the record of a playtest</source>
        <translation>isto não é o registro de um teste</translation>
    </message>
    <message>
        <source>this record is damaged, or of a game that this Acies does not know; get another copy</source>
        <translation>este registro está danificado, ou é de um jogo que este Acies não conhece; obtenha outra cópia</translation>
    </message>
    <message>
        <source>another host is running from this record; stop that one first</source>
        <translation>outro anfitrião está usando este registro; pare-o primeiro</translation>
    </message>
    <message>
        <source>this is the record of another playtest, or of this one before it was changed. Host the record itself to go on with it, or choose another name for the new one</source>
        <translation>este é o registro de outro teste, ou deste antes de ser alterado. Hospede o próprio registro para retomá-lo, ou escolha outro nome para o novo</translation>
    </message>
    <message>
        <source>cannot listen here: %1. Choose another address or port</source>
        <translation>não é possível aceitar conexões aqui: %1. Escolha outro endereço ou outra porta</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>Each book has %1 pages, and then its rules. Start on page %2.</source>
        <translation>Cada livro tem %1 páginas, seguidas das regras. Comece na página %2.</translation>
    </message>
    <message>
        <source>Hosting “%1”, and recording it in %2.</source>
        <translation>Hospedando “%1”, com registro em %2.</translation>
    </message>
    <message>
        <source>Rehearsing “%1”. Nothing is recorded.</source>
        <translation>Ensaiando “%1”. Nada é registrado.</translation>
    </message>
    <message>
        <source>Give each person one invitation, to paste into the Playtest view of Acies. Ctrl+C stops.</source>
        <translation>Dê um convite a cada pessoa, para que o cole na tela Testes do Acies. Ctrl+C encerra.</translation>
    </message>
    <message>
        <source>The host does not answer: %1</source>
        <translation>O anfitrião não responde: %1</translation>
    </message>
    <message>
        <source>line %1 of the input is not a request in JSON</source>
        <translation>a linha %1 da entrada não é uma requisição em JSON</translation>
    </message>
    <message>
        <source>--listen needs an IP address, such as 0.0.0.0, not &apos;%1&apos;</source>
        <translation>--listen requer um endereço IP, como 0.0.0.0, e não &apos;%1&apos;</translation>
    </message>
    <message>
        <source>--public-name needs a host&apos;s name, not &apos;%1&apos;</source>
        <translation>--public-name requer um nome de host, e não &apos;%1&apos;</translation>
    </message>
    <message>
        <source>that is not a whole invitation; one starts with acies:// or acies+tls://</source>
        <translation>esse convite não está completo; um convite começa com acies:// ou acies+tls://</translation>
    </message>
    <message>
        <source>Scoring the plans: %1</source>
        <translation>Avaliando os planos: %1</translation>
    </message>
    <message>
        <source>--computer needs all, none or one of %1</source>
        <translation>--computer requer all, none ou um destes: %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Lance %1</translation>
    </message>
    <message>
        <source>Battles, tactics, armies, mods, replays, playtests or tabletop games.</source>
        <translation>Batalhas, táticas, exércitos, mods, replays, testes ou jogos de mesa.</translation>
    </message>
    <message>
        <source>Teams move at any time.</source>
        <translation>As equipes jogam a qualquer momento.</translation>
    </message>
    <message>
        <source>A team may move once in %1 s.</source>
        <translation>Cada equipe pode jogar uma vez a cada %1 s.</translation>
    </message>
    <message>
        <source>Teams take turns.</source>
        <translation>As equipes se revezam.</translation>
    </message>
    <message>
        <source>In turns: %1 s to look, then %2 s to move.</source>
        <translation>Em turnos: %1 s para olhar, depois %2 s para jogar.</translation>
    </message>
    <message>
        <source>In turns, with %1 s to look first.</source>
        <translation>Em turnos, com %1 s para olhar antes.</translation>
    </message>
    <message>
        <source>To the majority</source>
        <translation>Para a maioria</translation>
    </message>
    <message>
        <source>Shared evenly</source>
        <translation>Divididos por igual</translation>
    </message>
    <message>
        <source>To the capturing stone</source>
        <translation>Para a pedra que captura</translation>
    </message>
    <message>
        <source>Prisoners go to whoever has most stones round them.</source>
        <translation>Os prisioneiros vão para quem tem mais pedras ao redor deles.</translation>
    </message>
    <message>
        <source>Prisoners are shared by the teams round them.</source>
        <translation>Os prisioneiros são divididos entre as equipes ao redor deles.</translation>
    </message>
    <message>
        <source>Prisoners go to the team of the last stone.</source>
        <translation>Os prisioneiros vão para a equipe da última pedra.</translation>
    </message>
    <message>
        <source>Territory and prisoners</source>
        <translation>Território e prisioneiros</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Independente</translation>
    </message>
    <message>
        <source>Paced</source>
        <translation>Cadenciado</translation>
    </message>
    <message>
        <source>Turn-based</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Forced delay</source>
        <translation>Espera obrigatória</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tabuleiro %1</translation>
    </message>
    <message>
        <source>Board %1 has no point %2,%3.</source>
        <translation>O tabuleiro %1 não tem o ponto %2,%3.</translation>
    </message>
    <message>
        <source>Board %1: there is a stone at %2,%3 already.</source>
        <translation>Tabuleiro %1: já há uma pedra em %2,%3.</translation>
    </message>
    <message>
        <source>Board %1: a stone at %2,%3 would have no liberty.</source>
        <translation>Tabuleiro %1: uma pedra em %2,%3 ficaria sem liberdades.</translation>
    </message>
    <message>
        <source>Board %1: %2,%3 would retake a ko at once.</source>
        <translation>Tabuleiro %1: %2,%3 retomaria um ko de imediato.</translation>
    </message>
    <message>
        <source>Board %1: you have no stone left for %2,%3.</source>
        <translation>Tabuleiro %1: você não tem mais pedras para %2,%3.</translation>
    </message>
    <message>
        <source>%1 may move once in %2 s.</source>
        <translation>%1 pode jogar uma vez a cada %2 s.</translation>
    </message>
    <message>
        <source>%1 are allies.</source>
        <translation>%1 são aliados.</translation>
    </message>
    <message>
        <source>Points: %1.</source>
        <translation>Pontos: %1.</translation>
    </message>
    <message>
        <source>Suicide is allowed.</source>
        <translation>O suicídio é permitido.</translation>
    </message>
    <message>
        <source>A ko may be retaken at once.</source>
        <translation>Um ko pode ser retomado de imediato.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 vence.</translation>
    </message>
    <message>
        <source>%1 tie.</source>
        <translation>%1 empatam.</translation>
    </message>
    <message>
        <source>Best player: %1.</source>
        <translation>Melhor jogador: %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Best players: %1.</source>
        <translation>Melhores jogadores: %1.</translation>
    </message>
    <message>
        <source>inside brackets or braces, a text with a question mark needs quotes round it</source>
        <translation>entre colchetes ou chaves, um texto com ponto de interrogação precisa de aspas</translation>
    </message>
    <message>
        <source>the file is empty; &apos;acies-cli shipped&apos; lists files to start from</source>
        <translation>o arquivo está vazio; &apos;acies-cli shipped&apos; lista arquivos que servem de ponto de partida</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too long; the limit is %2 KiB</source>
        <translation>&apos;%1&apos; é longo demais; o limite é %2 KiB</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 by %3 cells; the limit is %4 each way</source>
        <translation>&apos;%1&apos; tem %2 por %3 células; o limite é %4 em cada direção</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 já existe. Substituí-lo?</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>O arquivo mudou</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Which version should it keep?</source>
        <translation>%1 foi alterado fora desta janela. Qual versão ele deve manter?</translation>
    </message>
    <message>
        <source>%1 has been deleted or renamed. Where should this window&apos;s version go?</source>
        <translation>%1 foi apagado ou renomeado. Onde salvar a versão desta janela?</translation>
    </message>
    <message>
        <source>Keep both…</source>
        <translation>Manter as duas…</translation>
    </message>
    <message>
        <source>Under another name…</source>
        <translation>Com outro nome…</translation>
    </message>
    <message>
        <source>Keep this window&apos;s</source>
        <translation>Manter a desta janela</translation>
    </message>
    <message>
        <source>Under the old name</source>
        <translation>Com o nome antigo</translation>
    </message>
    <message>
        <source>Keep the file&apos;s</source>
        <translation>Manter a do arquivo</translation>
    </message>
    <message>
        <source>Used ranks: gave a slot a rank of its own. Used events: wrote or changed a rule that waits for an event. Improved: the 95% interval of the win rate of their last plan in a step lies wholly above that of the battle&apos;s own plan for their side. The first table counts a player who did so in any step.</source>
        <translation>Usou graus: deu a uma vaga um grau próprio. Usou eventos: escreveu ou mudou uma regra que espera por um evento. Melhorou: o intervalo de 95% da taxa de vitórias do seu último plano em uma etapa fica todo acima do intervalo do plano que a batalha dá ao seu lado. A primeira tabela conta quem fez isso em qualquer etapa.</translation>
    </message>
    <message>
        <source>Each player in each step</source>
        <translation>Cada jogador em cada etapa</translation>
    </message>
    <message>
        <source>Brought their own plan into match %1</source>
        <translation>Levou o próprio plano para a partida %1</translation>
    </message>
    <message>
        <source>With this plan %1 wins %2 (95% interval %3 to %4), over %5 seeds.</source>
        <translation>Com este plano, %1 vence %2 (intervalo de 95%: %3 a %4), em %5 sementes.</translation>
    </message>
    <message>
        <source>No edits were tried.</source>
        <translation>Nenhuma mudança foi testada.</translation>
    </message>
    <message>
        <source>No edit was found to help.</source>
        <translation>Não foi encontrada mudança que ajude.</translation>
    </message>
    <message>
        <source>The search is not finished: it has tried %1 of %2 edits, in %3 battles.</source>
        <translation>A busca não terminou: testou %1 de %2 mudanças, em %3 batalhas.</translation>
    </message>
    <message>
        <source>The search is not finished: it has tried %1 of %2 edits, but %3 battles are too few to rank them.</source>
        <translation>A busca não terminou: testou %1 de %2 mudanças, mas %3 batalhas são poucas para classificá-las.</translation>
    </message>
    <message>
        <source>Territory and stones</source>
        <translation>Território e pedras</translation>
    </message>
    <message>
        <source>this file is written, but the disk did not confirm it (%1); save a copy somewhere else</source>
        <translation>este arquivo foi gravado, mas o disco não confirmou (%1); salve uma cópia em outro lugar</translation>
    </message>
    <message>
        <source>nothing is reading from this pipe; start its reader first</source>
        <translation>nada está lendo deste pipe; inicie antes o leitor</translation>
    </message>
    <message>
        <source>%1 uses this file too, and would change with it; choose another name</source>
        <translation>%1 também usa este arquivo, e mudaria com ele; escolha outro nome</translation>
    </message>
    <message>
        <source>another program has locked this file; let it finish, or close it, and try again</source>
        <translation>outro programa bloqueou este arquivo; espere que termine, ou feche-o, e tente de novo</translation>
    </message>
    <message>
        <source>this is a pipe or a device, and an ordinary file is needed here; save it as one first</source>
        <translation>isto é um pipe ou um dispositivo, e aqui é preciso um arquivo comum; salve-o antes como arquivo</translation>
    </message>
    <message>
        <source>this folder holds too much for a mod; the limit is %1 files and folders</source>
        <translation>esta pasta tem coisas demais para um mod; o limite é de %1 arquivos e pastas</translation>
    </message>
    <message>
        <source>the file is not Unicode text from here on; save as UTF-8</source>
        <translation>daqui em diante o arquivo não é texto Unicode; salve como UTF-8</translation>
    </message>
    <message>
        <source>YAML takes &apos;%1&apos; for a tag or an anchor, and would drop it; put the whole text in quotes</source>
        <translation>o YAML toma &apos;%1&apos; por uma etiqueta ou âncora, e o descartaria; ponha o texto inteiro entre aspas</translation>
    </message>
    <message>
        <source>this value is too long; the limit is %1 KiB for a text, and %2 cells each way for a map</source>
        <translation>este valor é longo demais; o limite é de %1 KiB para um texto, e de %2 células em cada direção para um mapa</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;; did you mean &apos;%3&apos;? If a mod adds it, open that mod or name it in &apos;config&apos;</source>
        <translation>&apos;%1&apos; não pode ser &apos;%2&apos;; você quis dizer &apos;%3&apos;? Se um mod o acrescenta, abra esse mod ou indique-o em &apos;config&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;. If a mod adds it, open that mod or name it in &apos;config&apos;; otherwise use one of %4</source>
        <translation>&apos;%1&apos; não pode ser &apos;%2&apos;. Se um mod o acrescenta, abra esse mod ou indique-o em &apos;config&apos;; senão, use um destes: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;, because a mod removes that at %3</source>
        <translation>&apos;%1&apos; não pode ser &apos;%2&apos;, pois um mod o remove em %3</translation>
    </message>
    <message>
        <source>this file has none of a mod&apos;s keys, so it is left out of the mod</source>
        <translation>este arquivo não tem nenhuma chave de mod, e por isso fica fora do mod</translation>
    </message>
    <message>
        <source>the study has changed since these shards were fought from %1. Run them again, or give --as-fought to merge them as they are</source>
        <translation>o estudo mudou desde que estes fragmentos foram disputados a partir de %1. Rode-os de novo, ou use --as-fought para juntá-los como estão</translation>
    </message>
    <message>
        <source>turn %1 cannot be played by the rules of this duel</source>
        <translation>o turno %1 não pode ser jogado pelas regras deste duelo</translation>
    </message>
    <message>
        <source>notes that are damaged, or do not fit this battle, are left out</source>
        <translation>as notas danificadas, ou que não cabem nesta batalha, ficam de fora</translation>
    </message>
    <message>
        <source>this replay has observers&apos; notes (%1), so it is left alone; choose another name, or delete it</source>
        <translation>este replay tem notas de observadores (%1), e por isso fica como está; escolha outro nome, ou apague-o</translation>
    </message>
    <message>
        <source>this file no longer holds the battle that was opened from it</source>
        <translation>este arquivo já não contém a batalha que foi aberta a partir dele</translation>
    </message>
    <message>
        <source>%1 (and %2 more like it)</source>
        <translation>%1 (e mais %2 do mesmo tipo)</translation>
    </message>
    <message>
        <source>Stopped early. These figures are from %1 of %2 seeds.</source>
        <translation>Interrompido antes do fim. Estes números vêm de %1 de %2 sementes.</translation>
    </message>
    <message>
        <source>Stopped by a signal. Any unsaved work will be offered at the next start.</source>
        <translation>Interrompido por um sinal. O trabalho não salvo será oferecido na próxima vez que o programa abrir.</translation>
    </message>
    <message>
        <source>Show earlier ones</source>
        <translation>Mostrar os anteriores</translation>
    </message>
    <message>
        <source>Never applied: its event came at %1, but the line was gone before the rule could start.</source>
        <translation>Nunca se aplicou: seu evento veio em %1, mas a linha já não existia quando a regra ia começar.</translation>
    </message>
    <message>
        <source>Never applied: its event came at %1, but the battle ended during the rule&apos;s delay.</source>
        <translation>Nunca se aplicou: seu evento veio em %1, mas a batalha terminou durante a espera da regra.</translation>
    </message>
    <message>
        <source>The battles diverge at %1: %2 have the order “%3” on the left and “%4” on the right.</source>
        <translation>As batalhas divergem em %1: %2 têm a ordem “%3” à esquerda e “%4” à direita.</translation>
    </message>
    <message>
        <source>The battles diverge at %1, when %2 first stand in different places.</source>
        <translation>As batalhas divergem em %1, quando %2 ficam pela primeira vez em lugares diferentes.</translation>
    </message>
    <message>
        <source>The battles diverge at %1, when %2 first suffer different damage.</source>
        <translation>As batalhas divergem em %1, quando %2 sofrem pela primeira vez danos diferentes.</translation>
    </message>
    <message>
        <source>It is losing the fight, and giving ground to %1.</source>
        <translation>Está perdendo a luta e cedendo terreno a %1.</translation>
    </message>
    <message>
        <source>This replay hides the reasons for this side&apos;s actions.</source>
        <translation>Este replay esconde os motivos das ações deste lado.</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>Gravando a tabela…</translation>
    </message>
    <message>
        <source>this file was saved but the files that belong with it were not, and its old version could not be restored; save again</source>
        <translation>este arquivo foi salvo, mas os arquivos que o acompanham não foram, e sua versão antiga não pôde ser restaurada; salve de novo</translation>
    </message>
    <message>
        <source>a different kind of file already has this name, so it was not overwritten; choose another name</source>
        <translation>um arquivo de outro tipo já tem este nome, e por isso não foi sobrescrito; escolha outro nome</translation>
    </message>
    <message>
        <source>cannot tell what this file is: an army has &apos;contingents&apos;, a battle &apos;sides&apos;, a playtest &apos;steps&apos;, and a plan &apos;left&apos;, &apos;center&apos; or &apos;right&apos;</source>
        <translation>não é possível saber o que é este arquivo: um exército tem &apos;contingents&apos;, uma batalha &apos;sides&apos;, um teste &apos;steps&apos; e um plano &apos;left&apos;, &apos;center&apos; ou &apos;right&apos;</translation>
    </message>
    <message>
        <source>there are too many keys in this map; the limit is %1</source>
        <translation>há chaves demais neste mapa; o limite é %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be null: null removes only optional keys; to remove an entry, use &apos;remove: true&apos;</source>
        <translation>&apos;%1&apos; não pode ser null: null só remove chaves opcionais; para remover uma entrada, use &apos;remove: true&apos;</translation>
    </message>
    <message>
        <source>the plan has no slot for %2, so those soldiers (%1) wait in reserve behind the center</source>
        <translation>o plano não tem vaga para %2, e por isso esses soldados (%1) esperam na reserva atrás do centro</translation>
    </message>
    <message>
        <source>vs %1</source>
        <translation>vs %1</translation>
    </message>
    <message>
        <source>Never applies: there are no troops in the place that it watches.</source>
        <translation>Nunca se aplica: não há tropas no lugar que ela observa.</translation>
    </message>
    <message>
        <source>The enemy has no troops of the kind that this rule targets.</source>
        <translation>O inimigo não tem tropas do tipo que esta regra visa.</translation>
    </message>
    <message>
        <source>%1. Plans will now put these troops in different slots.</source>
        <translation>%1. Os planos agora colocarão essas tropas em outras vagas.</translation>
    </message>
    <message>
        <source>day = (1 ± {luck.army}) × (1 ± {luck.contingent}) × (1 ± {luck.block}), each rolled once for the battle as the sum of two uniform random numbers</source>
        <translation>dia = (1 ± {luck.army}) × (1 ± {luck.contingent}) × (1 ± {luck.block}), cada um sorteado uma vez por batalha como a soma de dois números aleatórios uniformes</translation>
    </message>
    <message>
        <source>The shock happens once, when two enemies meet. A block needs {shock.run_up_s} s to gather its full speed, and shares its charge among the enemies that it meets at once.</source>
        <translation>O choque acontece uma vez, quando dois inimigos se encontram. Um bloco precisa de {shock.run_up_s} s para atingir a velocidade máxima, e divide sua carga entre os inimigos que encontra ao mesmo tempo.</translation>
    </message>
    <message>
        <source>These formulas give losses per minute, and each round applies a sixth of them. Blocks that fight the same face share its fighters. The block that is losing a melee gives ground at up to {melee.push_mps} m/s.</source>
        <translation>Estas fórmulas dão as baixas por minuto, e cada rodada aplica um sexto delas. Blocos que lutam contra a mesma face dividem seus combatentes. O bloco que está perdendo o corpo a corpo cede terreno a até {melee.push_mps} m/s.</translation>
    </message>
    <message>
        <source>Every block moves. Formed friends keep apart, and loose troops pass through them.</source>
        <translation>Todos os blocos se movem. Amigos em formação mantêm distância, e tropas em ordem aberta passam por eles.</translation>
    </message>
    <message>
        <source>All losses are taken together, and each block&apos;s state is updated.</source>
        <translation>Todas as baixas são aplicadas juntas, e o estado de cada bloco é atualizado.</translation>
    </message>
    <message>
        <source>The triggers that rules wait for are noted, and the battle may end.</source>
        <translation>Os gatilhos que as regras esperam são anotados, e a batalha pode terminar.</translation>
    </message>
    <message>
        <source>A tick is %1 s, and %2 make a round. In each step every block sees the result of the previous step, so neither side moves first.</source>
        <translation>Um tique dura %1 s, e %2 formam uma rodada. Em cada etapa, todo bloco vê o resultado da etapa anterior, de modo que nenhum lado age primeiro.</translation>
    </message>
    <message>
        <source>A block is in one of these states. If the conditions of two arrows are met, breaking and retreating come first.</source>
        <translation>Um bloco está em um destes estados. Se as condições de duas setas valem, debandar e recuar vêm primeiro.</translation>
    </message>
    <message>
        <source>A rule applies once its event has happened, and the highest rule that applies gives the order. If none applies, the line defends.</source>
        <translation>Uma regra se aplica depois que seu evento acontece, e a mais alta das que se aplicam dá a ordem. Se nenhuma se aplica, a linha defende.</translation>
    </message>
    <message>
        <source>The strongest troops of a category go to its highest ranks. A soldier&apos;s strength is √(damage dealt × damage he can take), in a typical fight: one charge, 20 minutes of melee and 3 of shooting at full range, against the average armour and damage type.</source>
        <translation>As tropas mais fortes de uma categoria vão para seus graus mais altos. A força de um soldado é √(dano causado × dano que suporta), em uma luta típica: uma carga, 20 minutos de corpo a corpo e 3 de disparos no alcance máximo, contra a armadura e o tipo de dano médios.</translation>
    </message>
    <message>
        <source>Find the range in metres on the weapon&apos;s scale, and go level across to A. Find the armour&apos;s number on the scale of the weapon&apos;s damage type, and go level across to B. A ruler from A to B crosses the middle scale at the number of men killed by 1,000 shots, for fresh, trained shooters and the front of a full block in the open.</source>
        <translation>Ache o alcance em metros na escala da arma e siga na horizontal até A. Ache o número da armadura na escala do tipo de dano da arma e siga na horizontal até B. Uma régua de A a B cruza a escala do meio no número de mortos por 1.000 disparos, para atiradores descansados e treinados contra a frente de um bloco completo em campo aberto.</translation>
    </message>
    <message>
        <source>How these differ from the shipped config</source>
        <translation>Em que diferem da configuração original</translation>
    </message>
    <message>
        <source>median losses of %1; historically %2 to %3</source>
        <translation>baixas medianas de %1; historicamente, de %2 a %3</translation>
    </message>
    <message>
        <source>The historical winner wins most runs: %2 of %1 battles.
Both sides&apos; median losses are in range: %3 of %1.
Episodes that occur in most runs: %4 of %5.
Better plans that raise the loser&apos;s win rate by %6 points or more: %7.</source>
        <translation>O vencedor histórico vence a maioria das vezes: %2 de %1 batalhas.
As baixas medianas dos dois lados estão na faixa: %3 de %1.
Episódios que ocorrem na maioria das vezes: %4 de %5.
Planos melhores que elevam a taxa de vitórias do perdedor em %6 pontos ou mais: %7.</translation>
    </message>
    <message>
        <source>This is the shipped config.</source>
        <translation>Esta é a configuração original.</translation>
    </message>
    <message>
        <source>compare needs A and B to differ: give --plan-b or --config-b</source>
        <translation>compare precisa que A e B sejam diferentes: informe --plan-b ou --config-b</translation>
    </message>
    <message>
        <source>To go on searching, pass this plan to the suggest command.</source>
        <translation>Para continuar a busca, passe este plano ao comando suggest.</translation>
    </message>
    <message>
        <source>To go on searching, use a higher --strength.</source>
        <translation>Para continuar a busca, use um --strength maior.</translation>
    </message>
    <message>
        <source>Write your changes to the config in %1, and pass the folder to any command with --config.</source>
        <translation>Escreva suas mudanças na configuração em %1 e passe a pasta a qualquer comando com --config.</translation>
    </message>
    <message>
        <source>To go on searching, raise --seconds or --battles.</source>
        <translation>Para continuar a busca, aumente --seconds ou --battles.</translation>
    </message>
    <message>
        <source>Apply a mod to the shipped config.</source>
        <translation>Aplica um mod à configuração original.</translation>
    </message>
    <message>
        <source>light or dark; by default, the desktop&apos;s theme.</source>
        <translation>light ou dark; por padrão, o tema da área de trabalho.</translation>
    </message>
    <message>
        <source>en or pt; by default, the desktop&apos;s language.</source>
        <translation>en ou pt; por padrão, o idioma da área de trabalho.</translation>
    </message>
    <message>
        <source>For a screenshot: the view to show, such as plan, watch or odds.</source>
        <translation>Para uma captura de tela: a tela a mostrar, como plan, watch ou odds.</translation>
    </message>
    <message>
        <source>For a screenshot: the width of field to show, in metres.</source>
        <translation>Para uma captura de tela: a largura do campo a mostrar, em metros.</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Acies did not close properly, and has kept your unsaved work.</source>
        <translation>O Acies não foi fechado corretamente, e guardou seu trabalho não salvo.</translation>
    </message>
    <message>
        <source>--record, --rehearse and --config cannot be used when resuming a record</source>
        <translation>--record, --rehearse e --config não podem ser usados ao retomar um registro</translation>
    </message>
    <message>
        <source>the host has stopped; the record holds everything that it acknowledged: %1</source>
        <translation>o anfitrião parou; o registro guarda tudo o que ele confirmou: %1</translation>
    </message>
    <message>
        <source>no team of these matches takes the group &apos;%1&apos;; set it as a team&apos;s &apos;group&apos;, or leave &apos;group&apos; out of one team</source>
        <translation>nenhuma equipe destas partidas aceita o grupo &apos;%1&apos;; defina-o como &apos;group&apos; de uma equipe ou omita &apos;group&apos; em uma delas</translation>
    </message>
    <message>
        <source>The host cannot accept this &apos;%1&apos;: it is empty, too long or invalid.</source>
        <translation>O anfitrião não pode aceitar este &apos;%1&apos;: está vazio, é longo demais ou é inválido.</translation>
    </message>
    <message>
        <source>That does not exist, or has been removed.</source>
        <translation>Isso não existe ou foi removido.</translation>
    </message>
    <message>
        <source>The host is still working on the previous request.</source>
        <translation>O anfitrião ainda está cuidando do pedido anterior.</translation>
    </message>
    <message>
        <source>That exceeds the host&apos;s limits.</source>
        <translation>Isso excede os limites do anfitrião.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 foi removido.</translation>
    </message>
    <message>
        <source>Last plan&apos;s win rate</source>
        <translation>Taxa de vitórias do último plano</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>--undo needs a number from 0 to %1, the number of moves played</source>
        <translation>--undo precisa de um número de 0 a %1, o número de lances jogados</translation>
    </message>
    <message>
        <source>a set is not allowed here; use a single value</source>
        <translation>um conjunto não é permitido aqui; use um único valor</translation>
    </message>
    <message>
        <source>a range or an “in” is not allowed here; use one of them only on an action&apos;s parameter or a loop&apos;s variable</source>
        <translation>uma faixa ou um “in” não é permitido aqui; use-os apenas no parâmetro de uma ação ou na variável de um laço</translation>
    </message>
    <message>
        <source>the type of %1 cannot be inferred here; put it on the right of a comparison or an assignment</source>
        <translation>o tipo de %1 não pode ser deduzido aqui; ponha-o à direita de uma comparação ou de uma atribuição</translation>
    </message>
    <message>
        <source>a relation must be written as its name and a pair with “&lt;-&gt;”, as in location(u &lt;-&gt; x)</source>
        <translation>uma relação deve ser escrita com seu nome e um par com “&lt;-&gt;”, como em location(u &lt;-&gt; x)</translation>
    </message>
    <message>
        <source>the rules do not say which player chooses; add “by” and a player</source>
        <translation>as regras não dizem qual jogador escolhe; acrescente “by” e um jogador</translation>
    </message>
    <message>
        <source>this changes the game, rolls a die or asks a player, but code here may only read the game; move it into a procedure or an action</source>
        <translation>isto muda o jogo, lança um dado ou pergunta a um jogador, mas o código aqui só pode ler o jogo; mova-o para um procedimento ou uma ação</translation>
    </message>
    <message>
        <source>a number is above %1 or below -%1; keep it within that range</source>
        <translation>um número está acima de %1 ou abaixo de -%1; mantenha-o nessa faixa</translation>
    </message>
    <message>
        <source>a value used here is “none”; test for “none” first</source>
        <translation>um valor usado aqui é “none”; teste antes se é “none”</translation>
    </message>
    <message>
        <source>a die cannot range from %1 to %2; give it between 1 and %3 faces</source>
        <translation>um dado não pode ir de %1 a %2; dê a ele entre 1 e %3 faces</translation>
    </message>
    <message>
        <source>this condition is false, and it is not one of an action&apos;s opening conditions; use “begin if”, or write “:=” if it is meant to assign</source>
        <translation>esta condição é falsa e não é uma das condições iniciais de uma ação; use “begin if”, ou escreva “:=” se a intenção é atribuir</translation>
    </message>
    <message>
        <source>no action is legal and the dialogue may not end; undo a move, or change the rules so that this position cannot arise</source>
        <translation>nenhuma ação é válida e o diálogo não pode terminar; desfaça um lance ou mude as regras para que esta posição não possa surgir</translation>
    </message>
    <message>
        <source>The game ended with an error</source>
        <translation>A partida terminou com um erro</translation>
    </message>
    <message>
        <source>No visible change</source>
        <translation>Nenhuma mudança visível</translation>
    </message>
    <message>
        <source>Right beside you, %1 m away</source>
        <translation>Bem ao seu lado, a %1 m</translation>
    </message>
    <message>
        <source>Find your own manoeuvre there, and turn to the number under it. You are now both on the same page; if not, one of you has made a mistake.</source>
        <translation>Ache ali a sua própria manobra e vá para o número que está sob ela. Agora os dois estão na mesma página; se não estiverem, um de vocês errou.</translation>
    </message>
    <message>
        <source>%1 rally</source>
        <translation>%1 se reagrupam</translation>
    </message>
    <message>
        <source>These troops have broken ranks against their orders.</source>
        <translation>Estas tropas saíram das fileiras, contra as ordens.</translation>
    </message>
    <message>
        <source>Its charge has failed, so it is pulling back to form up again.</source>
        <translation>Sua carga falhou, e ele recua para se formar de novo.</translation>
    </message>
    <message>
        <source>Its line is passing an obstacle, and will form up beyond it.</source>
        <translation>Sua linha está passando por um obstáculo, e vai se formar depois dele.</translation>
    </message>
    <message>
        <source>Its line has bent back an end that the enemy threatens.</source>
        <translation>Sua linha dobrou para trás uma ponta que o inimigo ameaça.</translation>
    </message>
    <message>
        <source>It has stopped running, and is forming up again.</source>
        <translation>Parou de fugir, e está se formando de novo.</translation>
    </message>
    <message>
        <source>%1 waver.</source>
        <translation>Os %1 vacilam.</translation>
    </message>
    <message>
        <source>%1 rally.</source>
        <translation>Os %1 se reagrupam.</translation>
    </message>
    <message>
        <source>%1 rallied and came back</source>
        <translation>%1 se reagruparam e voltaram</translation>
    </message>
    <message>
        <source>prices have changed since Acies 0.1, so the battle now allows %2 points and not %1</source>
        <translation>os preços mudaram desde o Acies 0.1, por isso a batalha agora permite %2 pontos, e não %1</translation>
    </message>
    <message>
        <source>%1 and %2 are at a standoff</source>
        <translation>%1 e %2 ficam num impasse</translation>
    </message>
    <message>
        <source>thinness = 1 ÷ fullness − 1, at least 0</source>
        <translation>rarefação = 1 ÷ lotação − 1, no mínimo 0</translation>
    </message>
    <message>
        <source>weight = 1 ÷ (1 + {thin.weight} × thinness)</source>
        <translation>peso = 1 ÷ (1 + {thin.weight} × rarefação)</translation>
    </message>
    <message>
        <source>brace = the weapon&apos;s brace × order × skill and experience (at most 1), against mounted troops at its front; otherwise 0</source>
        <translation>brace = brace da arma × alinhamento × skill e experiência (no máximo 1), contra tropas montadas à sua frente; senão, 0</translation>
    </message>
    <message>
        <source>hits = soldiers × shots × form × lethality × aim × mark</source>
        <translation>acertos = soldados × tiros × forma × lethality × mira × silhueta</translation>
    </message>
    <message>
        <source>losses = hits × exposure</source>
        <translation>baixas = acertos × exposição</translation>
    </message>
    <message>
        <source>For 30 s after a volley its target regains no cohesion, and moves at {missiles.slowed} of its speed unless it is loose.</source>
        <translation>Por 30 s depois de uma salva, o alvo não recupera coesão, e se move a {missiles.slowed} de sua velocidade, salvo se estiver em ordem aberta.</translation>
    </message>
    <message>
        <source>force = charge × impetus × form × weight × (1 − the defender&apos;s brace), × {shock.loose_target} on loose troops, or × (1 − {shock.dodge}) if it is a charge that tramples, × {faces.front.shock} on the front, {faces.flank.shock} on the flank or {faces.rear.shock} on the rear, ÷ (1 + {shock.fade} for each earlier charge)</source>
        <translation>impacto = charge × ímpeto × forma × peso × (1 − brace do defensor), × {shock.loose_target} contra tropas em ordem aberta, ou × (1 − {shock.dodge}) se for uma carga que atropela, × {faces.front.shock} na frente, {faces.flank.shock} no flanco ou {faces.rear.shock} na retaguarda, ÷ (1 + {shock.fade} por carga anterior)</translation>
    </message>
    <message>
        <source>Horse that has not shaken the front of foot in {orders.recoil_s} s pulls back by itself.</source>
        <translation>A cavalaria que não abalou a frente de uma infantaria em {orders.recoil_s} s recua por conta própria.</translation>
    </message>
    <message>
        <source>A melee comes in bouts of {melee.bout_s} s. Between foot, each bout after the first is a lull with a chance of {melee.lull_chance}, and nobody is hurt in it. A fight on a flank has two bouts before its first lull, and a block that falls back by order fights half as many.</source>
        <translation>O corpo a corpo se dá em embates de {melee.bout_s} s. Entre infantarias, cada embate depois do primeiro tem chance de {melee.lull_chance} de ser uma pausa, em que ninguém se fere. Uma luta no flanco tem dois embates antes da primeira pausa, e um bloco que cede terreno por ordem trava metade dos embates.</translation>
    </message>
    <message>
        <source>bout = (1 ± {luck.bout}) for its line × (1 ± {luck.bout}) for itself, rolled anew for each bout</source>
        <translation>embate = (1 ± {luck.bout}) da sua linha × (1 ± {luck.bout}) dele próprio, sorteados de novo a cada embate</translation>
    </message>
    <message>
        <source>surprise = 1 ÷ (1 + the seconds in contact ÷ {melee.flank_fade_s})</source>
        <translation>surpresa = 1 ÷ (1 + segundos em contato ÷ {melee.flank_fade_s})</translation>
    </message>
    <message>
        <source>blows = fighters × skill × form × weight × bout × footing × slope({slope.melee}) × (1 + {melee.depth} for each of up to three blocks behind) × ({melee.shaken_skill} + (1 − {melee.shaken_skill}) × cohesion), × {faces.front.losses_given} to its front, {faces.flank.losses_given} to its flank or {faces.rear.losses_given} to its rear</source>
        <translation>golpes = combatentes × skill × forma × peso × embate × apoio × declive({slope.melee}) × (1 + {melee.depth} por bloco logo atrás, até três) × ({melee.shaken_skill} + (1 − {melee.shaken_skill}) × coesão), × {faces.front.losses_given} para a frente, {faces.flank.losses_given} para o flanco ou {faces.rear.losses_given} para a retaguarda</translation>
    </message>
    <message>
        <source>A block loses half of its guard for each side that no friend in line or impassable ground covers. A block that is struck in the flank or rear turns its rear ranks outward, which moves both factors for that face towards 1.</source>
        <translation>Um bloco perde metade de seu guard por lado que não esteja coberto por um amigo alinhado ou por terreno intransponível. Um bloco golpeado no flanco ou na retaguarda vira para fora as últimas fileiras, o que aproxima de 1 os dois fatores dessa face.</translation>
    </message>
    <message>
        <source>turned = {melee.turned_ranks} × (1 − surprise) × fullness (at most 1) × (1 − twice its guard)</source>
        <translation>virada = {melee.turned_ranks} × (1 − surpresa) × lotação (no máximo 1) × (1 − o dobro de seu guard)</translation>
    </message>
    <message>
        <source>Fugitives within {pursuit.reach_m} m of a free enemy are struck. They run at {pursuit.flight_speed} times their running speed, divided on foot by the root of any burden over 1. They slip between enemies unless they are ringed: enemies stand within {pursuit.ring_m} m in {pursuit.ring_share} of the eight directions. While they are ringed and an enemy within {pursuit.cut_off_m} m bars their way, {pursuit.surrender_per_minute} of the block is lost each minute.</source>
        <translation>Fugitivos a até {pursuit.reach_m} m de um inimigo livre são golpeados. Eles fogem a {pursuit.flight_speed} × sua velocidade de corrida, dividida, se vão a pé, pela raiz do burden, caso passe de 1. Escapam por entre os inimigos, salvo se estiverem cercados: há inimigos a até {pursuit.ring_m} m em {pursuit.ring_share} das oito direções. Enquanto estão cercados e um inimigo a até {pursuit.cut_off_m} m lhes barra o caminho, perde-se {pursuit.surrender_per_minute} do bloco por minuto.</translation>
    </message>
    <message>
        <source>Once an army is beaten, each block of its routed foot loses a share as it leaves the field, to the winner&apos;s riders who are not holding their ground.</source>
        <translation>Vencido um exército, cada bloco de sua infantaria em debandada perde uma parcela ao deixar o campo, para os cavaleiros do vencedor que não estejam mantendo posição.</translation>
    </message>
    <message>
        <source>share caught = {pursuit.beyond_field} × riders ÷ ({pursuit.beyond_field} × riders + the beaten army&apos;s survivors)</source>
        <translation>parcela apanhada = {pursuit.beyond_field} × cavaleiros ÷ ({pursuit.beyond_field} × cavaleiros + sobreviventes do exército vencido)</translation>
    </message>
    <message>
        <source>Cohesion starts at 1. Below {cohesion.wavers_at} the block wavers, and below {cohesion.breaks_at} it routs. Each loss in the table is multiplied by the block&apos;s frailty.</source>
        <translation>A coesão começa em 1. Abaixo de {cohesion.wavers_at} o bloco vacila, e abaixo de {cohesion.breaks_at} debanda. Cada perda da tabela é multiplicada pela fragilidade do bloco.</translation>
    </message>
    <message>
        <source>frailty = (1 + {tiredness.cohesion} × tiredness) × (1 + {thin.steadiness} × thinness) ÷ (steadiness × that of its experience × day), ÷ {commander.steadiness} within {commander.reach_m} m of the commander</source>
        <translation>fragilidade = (1 + {tiredness.cohesion} × cansaço) × (1 + {thin.steadiness} × rarefação) ÷ (steadiness × steadiness da sua experiência × dia), ÷ {commander.steadiness} a até {commander.reach_m} m do comandante</translation>
    </message>
    <message>
        <source>(the share of the block lost × {missiles.cohesion} + the share hit ÷ toughness × {missiles.disorder}) × fear. For foot, the part for hits fades as cohesion falls from {cohesion.steady_at} to {cohesion.wavers_at}</source>
        <translation>(parcela perdida do bloco × {missiles.cohesion} + parcela atingida ÷ toughness × {missiles.disorder}) × fear. Na infantaria, a parte dos acertos some à medida que a coesão cai de {cohesion.steady_at} a {cohesion.wavers_at}</translation>
    </message>
    <message>
        <source>the share of the block lost × {melee.cohesion} × fear, less up to {melee.winning_relief} of that for the winner, × (1 + {melee.losing_strain} × (odds − 1)² ÷ odds, if it is outfought by odds of up to 10 to 1), ÷ (1 + {melee.support} for each of up to three blocks behind)</source>
        <translation>parcela perdida do bloco × {melee.cohesion} × fear, menos até {melee.winning_relief} disso para quem está vencendo, × (1 + {melee.losing_strain} × (desvantagem − 1)² ÷ desvantagem, se está em desvantagem, de até 10 para 1), ÷ (1 + {melee.support} por bloco logo atrás, até três)</translation>
    </message>
    <message>
        <source>{faces.flank.cohesion_per_minute} or {faces.rear.cohesion_per_minute} a minute × surprise × bulk × the enemy&apos;s skill, experience, day and weight, with the same help from blocks behind; and {shock.turning_back} for turning its back on a melee; and half of {cohesion.panic_per_minute} a minute while its line is ringed</source>
        <translation>{faces.flank.cohesion_per_minute} ou {faces.rear.cohesion_per_minute} por minuto × surpresa × massa × skill, experiência, dia e peso do inimigo, com a mesma ajuda dos blocos de trás; e {shock.turning_back} por dar as costas a um corpo a corpo; e metade de {cohesion.panic_per_minute} por minuto enquanto sua linha está cercada</translation>
    </message>
    <message>
        <source>Fugitives may rally if no enemy is within {cohesion.rally_clear_m} m, nobody is shooting at them and the army is not losing heart. They come back with {cohesion.rallies_with} cohesion, and their steadiness is multiplied by the root of that. Troops who retreat by order never return.</source>
        <translation>Os fugitivos podem se reagrupar se não houver inimigo a até {cohesion.rally_clear_m} m, ninguém atirar neles e o exército não estiver perdendo o ânimo. Voltam com {cohesion.rallies_with} de coesão, e sua firmeza é multiplicada pela raiz disso. Tropas que se retiram por ordem nunca voltam.</translation>
    </message>
    <message>
        <source>the chance to rally = {cohesion.rally_per_minute} a minute × steadiness × scatter², doubled near the commander, and doubled near steady friends who are not fighting</source>
        <translation>chance de se reagrupar = {cohesion.rally_per_minute} por minuto × steadiness × dispersão², dobrada perto do comandante, e dobrada perto de amigos firmes que não estejam lutando</translation>
    </message>
    <message>
        <source>At the start of a round, and when something happens to it, a block picks a target. Each line then decides what it does as a body, and each block picks an action.</source>
        <translation>No início de uma rodada, e quando algo lhe acontece, um bloco escolhe um alvo. Cada linha decide então o que faz como um corpo, e cada bloco escolhe uma ação.</translation>
    </message>
    <message>
        <source>At the end of a round: hidden troops are seen; then shooting, melee, pursuit, fear, tiredness and rallying.</source>
        <translation>No fim de uma rodada: tropas ocultas são avistadas; depois vêm tiros, corpo a corpo, perseguição, medo, cansaço e reagrupamento.</translation>
    </message>
    <message>
        <source>It broke, has got clear of the enemy, and rallies.</source>
        <translation>Debandou, livrou-se do inimigo e se reagrupa.</translation>
    </message>
    <message>
        <source>The margin of victory changes by %1 points (95% interval %2 to %3).</source>
        <translation>A margem de vitória muda em %1 pontos (intervalo de 95%: %2 a %3).</translation>
    </message>
    <message>
        <source>So B is warmer.</source>
        <translation>Portanto, B está mais quente.</translation>
    </message>
    <message>
        <source>So B is colder.</source>
        <translation>Portanto, B está mais frio.</translation>
    </message>
    <message>
        <source>This battle lacks a place that its rule names, so its line has skipped it.</source>
        <translation>Falta nesta batalha um lugar que a regra cita, e por isso sua linha o pulou.</translation>
    </message>
    <message>
        <source>Its line can find no way to its place, so it follows its order from here.</source>
        <translation>Sua linha não acha caminho até o lugar, e cumpre a ordem daqui.</translation>
    </message>
    <message>
        <source>The enemy has stopped its line on the way, so it follows its order from here.</source>
        <translation>O inimigo deteve sua linha no caminho, e ela cumpre a ordem daqui.</translation>
    </message>
    <message>
        <source>The line that it was to follow has run, so it follows its order from here.</source>
        <translation>A linha que devia acompanhar fugiu, e por isso cumpre a ordem daqui.</translation>
    </message>
    <message>
        <source>It is marching with its line to the place that its rule names.</source>
        <translation>Marcha com sua linha para o lugar que a regra cita.</translation>
    </message>
    <message>
        <source>It is keeping its station on the line that it follows.</source>
        <translation>Mantém seu posto junto à linha que acompanha.</translation>
    </message>
    <message>
        <source>It is taking its place as its line forms up.</source>
        <translation>Toma seu lugar enquanto a linha se forma.</translation>
    </message>
    <message>
        <source>It is told not to pursue, and lets %1 go.</source>
        <translation>Tem ordem de não perseguir, e deixa fugir: %1.</translation>
    </message>
    <message>
        <source>Its line is wheeling.</source>
        <translation>Sua linha está girando.</translation>
    </message>
    <message>
        <source>%1 give a signal.</source>
        <translation>%1 dão um sinal.</translation>
    </message>
    <message>
        <source>a place cannot have both &apos;%1&apos; and &apos;%2&apos;; for several places, write a list</source>
        <translation>um lugar não pode ter &apos;%1&apos; e &apos;%2&apos; juntos; para vários lugares, escreva uma lista</translation>
    </message>
    <message>
        <source>no other line has the name &apos;%1&apos;, so this place is skipped</source>
        <translation>nenhuma outra linha se chama &apos;%1&apos;, e por isso este lugar é pulado</translation>
    </message>
    <message>
        <source>no rule gives the signal &apos;%1&apos;, so it never comes</source>
        <translation>nenhuma regra dá o sinal &apos;%1&apos;, e por isso ele nunca vem</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is used twice; change one</source>
        <translation>o nome &apos;%1&apos; é usado duas vezes; mude um deles</translation>
    </message>
    <message>
        <source>this field has no landmark &apos;%1&apos;, so the plan skips that place</source>
        <translation>este campo não tem o marco &apos;%1&apos;, e por isso o plano pula esse lugar</translation>
    </message>
    <message>
        <source>this field has no ground of the kind &apos;%1&apos;, so the plan skips that place</source>
        <translation>este campo não tem terreno do tipo &apos;%1&apos;, e por isso o plano pula esse lugar</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 à frente</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1 atrás</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 à direita</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 à esquerda</translation>
    </message>
    <message>
        <source>the enemy&apos;s left</source>
        <translation>a esquerda do inimigo</translation>
    </message>
    <message>
        <source>the enemy&apos;s center</source>
        <translation>o centro do inimigo</translation>
    </message>
    <message>
        <source>the enemy&apos;s right</source>
        <translation>a direita do inimigo</translation>
    </message>
    <message>
        <source>the enemy&apos;s rear</source>
        <translation>a retaguarda do inimigo</translation>
    </message>
    <message>
        <source>the nearest hill</source>
        <translation>a colina mais próxima</translation>
    </message>
    <message>
        <source>the nearest bridge</source>
        <translation>a ponte mais próxima</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>o trecho mais próximo de %1</translation>
    </message>
    <message>
        <source>the signal “%1” is given</source>
        <translation>o sinal “%1” é dado</translation>
    </message>
    <message>
        <source>an enemy reaches %1</source>
        <translation>um inimigo alcança %1</translation>
    </message>
    <message>
        <source>Go to a point</source>
        <translation>Ir até um ponto</translation>
    </message>
    <message>
        <source>Go to the nearest ground of a kind</source>
        <translation>Ir até o terreno mais próximo de um tipo</translation>
    </message>
    <message>
        <source>Go to a landmark</source>
        <translation>Ir até um marco</translation>
    </message>
    <message>
        <source>Keep station on a friend</source>
        <translation>Acompanhar uma linha amiga</translation>
    </message>
    <message>
        <source>Go to a part of the enemy</source>
        <translation>Ir até uma parte do inimigo</translation>
    </message>
    <message>
        <source>Face another way</source>
        <translation>Virar para outro lado</translation>
    </message>
    <message>
        <source>Do not pursue</source>
        <translation>Não perseguir</translation>
    </message>
    <message>
        <source>End the rule at an event</source>
        <translation>Encerrar a regra com um evento</translation>
    </message>
    <message>
        <source>Marches as a line to a point measured from where it started. If the enemy bars the way, it follows its order where it is.</source>
        <translation>Marcha em linha até um ponto medido de onde começou. Se o inimigo barra o caminho, cumpre a ordem onde está.</translation>
    </message>
    <message>
        <source>Marches to the nearest hilltop, wood, ford or bridge. On a field that has none, it stays where it is.</source>
        <translation>Marcha até a colina, o bosque, o vau ou a ponte mais próxima. Num campo que não os tem, fica onde está.</translation>
    </message>
    <message>
        <source>Marches to a named place. On a field that lacks it, it stays where it is.</source>
        <translation>Marcha até um lugar com nome. Num campo que não o tem, fica onde está.</translation>
    </message>
    <message>
        <source>Keeps its place beside another line as that one moves, and follows its order while an enemy is close.</source>
        <translation>Mantém seu posto junto a outra linha enquanto ela se move, e cumpre sua ordem enquanto há inimigo por perto.</translation>
    </message>
    <message>
        <source>Marches up to the left, center or right of the enemy&apos;s main body, or round to its rear.</source>
        <translation>Marcha até a esquerda, o centro ou a direita do corpo principal do inimigo, ou o contorna até a retaguarda.</translation>
    </message>
    <message>
        <source>The whole line wheels about its middle. A long line takes long to do so.</source>
        <translation>A linha inteira gira em torno do seu meio. Uma linha longa demora.</translation>
    </message>
    <message>
        <source>Stands when the enemy runs, or pretends to. Raw or impetuous troops may give chase anyway.</source>
        <translation>Fica parada quando o inimigo foge, ou finge fugir. Tropas novatas ou impetuosas podem perseguir mesmo assim.</translation>
    </message>
    <message>
        <source>The rule ends for good when this happens, and a lower rule takes over.</source>
        <translation>A regra termina de vez quando isto acontece, e uma regra mais baixa assume.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Cunha</translation>
    </message>
    <message>
        <source>Loose order</source>
        <translation>Ordem dispersa</translation>
    </message>
    <message>
        <source>The usual formation. It strikes the most blows, but has flanks and a rear.</source>
        <translation>A formação comum. É a que mais golpeia, mas tem flancos e retaguarda.</translation>
    </message>
    <message>
        <source>Has no flank or rear. It is slow, strikes fewer blows, is easy to shoot at, and is helpless while it forms.</source>
        <translation>Não tem flanco nem retaguarda. É lento, golpeia menos, é alvo fácil, e fica indefeso enquanto se forma.</translation>
    </message>
    <message>
        <source>Charges much harder, but strikes fewer blows if the enemy stands.</source>
        <translation>Carrega com muito mais força, mas golpeia menos se o inimigo aguenta.</translation>
    </message>
    <message>
        <source>Is hard to hit, keeps its cohesion on bad ground and passes through friends, but is weak in melee.</source>
        <translation>É difícil de acertar, mantém a coesão em terreno ruim e passa entre amigos, mas é fraca no corpo a corpo.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>a frente</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a esquerda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a direita</translation>
    </message>
    <message>
        <source>the rear</source>
        <translation>trás</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>uma linha</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>um quadrado</translation>
    </message>
    <message>
        <source>a wedge</source>
        <translation>uma cunha</translation>
    </message>
    <message>
        <source>loose order</source>
        <translation>ordem dispersa</translation>
    </message>
    <message>
        <source>where it started</source>
        <translation>onde começou</translation>
    </message>
    <message>
        <source>a point %1</source>
        <translation>um ponto %1</translation>
    </message>
    <message>
        <source>keep station on %1</source>
        <translation>acompanhar %1</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>ir até %1</translation>
    </message>
    <message>
        <source>face %1</source>
        <translation>virar para %1</translation>
    </message>
    <message>
        <source>form %1</source>
        <translation>formar %1</translation>
    </message>
    <message>
        <source>give the signal “%1”</source>
        <translation>dar o sinal “%1”</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, só até quando %2</translation>
    </message>
    <message>
        <source>Leave the field</source>
        <translation>Deixar o campo</translation>
    </message>
    <message>
        <source>Give ground fighting</source>
        <translation>Ceder terreno lutando</translation>
    </message>
    <message>
        <source>Run back and re-form</source>
        <translation>Recuar e reagrupar</translation>
    </message>
    <message>
        <source>Pretend to flee</source>
        <translation>Fingir fuga</translation>
    </message>
    <message>
        <source>The line has reached the place that its earlier rule sent it to, and has formed up there.</source>
        <translation>A linha chegou ao lugar aonde sua regra anterior a mandou, e se formou ali.</translation>
    </message>
    <message>
        <source>A line has lost so much cohesion that it may soon break. There is still time to pull it out.</source>
        <translation>Uma linha perdeu tanta coesão que pode debandar em breve. Ainda há tempo de retirá-la.</translation>
    </message>
    <message>
        <source>A melee pauses, because half of the blocks in it are resting or the lines have parted.</source>
        <translation>Um corpo a corpo faz uma pausa, porque metade dos blocos descansa ou as linhas se separaram.</translation>
    </message>
    <message>
        <source>An enemy comes near a place that you choose. It is the moment for an ambush.</source>
        <translation>Um inimigo chega perto de um lugar que você escolhe. É o momento de uma emboscada.</translation>
    </message>
    <message>
        <source>Another line gives the signal that you name. The whole army hears it at once.</source>
        <translation>Outra linha dá o sinal que você indica. O exército inteiro o ouve na hora.</translation>
    </message>
    <message>
        <source>the line is in place</source>
        <translation>a linha está em posição</translation>
    </message>
    <message>
        <source>the line wavers</source>
        <translation>a linha vacila</translation>
    </message>
    <message>
        <source>the melee pauses</source>
        <translation>o corpo a corpo pausa</translation>
    </message>
    <message>
        <source>an enemy reaches a place</source>
        <translation>um inimigo alcança um lugar</translation>
    </message>
    <message>
        <source>a signal is given</source>
        <translation>um sinal é dado</translation>
    </message>
    <message>
        <source>shoot on the move</source>
        <translation>atira em movimento</translation>
    </message>
    <message>
        <source>shoot from afar</source>
        <translation>atira de longe</translation>
    </message>
    <message>
        <source>charge hard</source>
        <translation>carrega com força</translation>
    </message>
    <message>
        <source>stop a charge of horse</source>
        <translation>detém uma carga de cavalaria</translation>
    </message>
    <message>
        <source>frighten horses</source>
        <translation>assusta cavalos</translation>
    </message>
    <message>
        <source>ride round flanks and pursue</source>
        <translation>contorna flancos e persegue</translation>
    </message>
    <message>
        <source>hold the line hand to hand</source>
        <translation>sustenta a linha no corpo a corpo</translation>
    </message>
    <message>
        <source>%1 who %2</source>
        <translation>%1 que %2</translation>
    </message>
    <message>
        <source>Change an order</source>
        <translation>Mudar uma ordem</translation>
    </message>
    <message>
        <source>Give an order</source>
        <translation>Dar uma ordem</translation>
    </message>
    <message>
        <source>%1, %2 back</source>
        <translation>%1, %2 para trás</translation>
    </message>
    <message>
        <source>%1, %2 forward</source>
        <translation>%1, %2 para a frente</translation>
    </message>
    <message>
        <source>Reshape a line</source>
        <translation>Mudar a forma de uma linha</translation>
    </message>
    <message>
        <source>%1 wide, %2 deep</source>
        <translation>%1 de largura, %2 de fundo</translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation>Mover uma linha</translation>
    </message>
    <message>
        <source>Move troops</source>
        <translation>Mover tropas</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Juntar a: %1</translation>
    </message>
    <message>
        <source>hold %1</source>
        <translation>guardar %1</translation>
    </message>
    <message>
        <source>guard %1</source>
        <translation>escoltar %1</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 depois que %2</translation>
    </message>
    <message>
        <source>Drag to widen or narrow the line</source>
        <translation>Arraste para alargar ou estreitar a linha</translation>
    </message>
    <message>
        <source>Drag to deepen the line</source>
        <translation>Arraste para aprofundar a linha</translation>
    </message>
    <message>
        <source>Drag an arrow to give an order</source>
        <translation>Arraste uma seta para dar uma ordem</translation>
    </message>
    <message>
        <source>Drag to change this order</source>
        <translation>Arraste para mudar esta ordem</translation>
    </message>
    <message>
        <source>Not yet placed</source>
        <translation>Ainda sem lugar</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Quando %1</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>outros %1</translation>
    </message>
    <message>
        <source>This army has no troops for it.</source>
        <translation>Este exército não tem tropas para ela.</translation>
    </message>
    <message>
        <source>How many metres?</source>
        <translation>Quantos metros?</translation>
    </message>
    <message>
        <source>How many seconds?</source>
        <translation>Quantos segundos?</translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation>Mudar uma regra</translation>
    </message>
    <message>
        <source>Another number…</source>
        <translation>Outro número…</translation>
    </message>
    <message>
        <source>a higher rule applies</source>
        <translation>uma regra mais alta vale</translation>
    </message>
    <message>
        <source>any troops</source>
        <translation>quaisquer tropas</translation>
    </message>
    <message>
        <source>What percentage?</source>
        <translation>Que porcentagem?</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Outro nome…</translation>
    </message>
    <message>
        <source>What is the signal called?</source>
        <translation>Como se chama o sinal?</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>nenhum sinal</translation>
    </message>
    <message>
        <source>a landmark</source>
        <translation>um marco</translation>
    </message>
    <message>
        <source>other ground</source>
        <translation>outro terreno</translation>
    </message>
    <message>
        <source>a friendly line</source>
        <translation>uma linha amiga</translation>
    </message>
    <message>
        <source>how far ahead</source>
        <translation>quanto à frente</translation>
    </message>
    <message>
        <source>how far to the right</source>
        <translation>quanto à direita</translation>
    </message>
    <message>
        <source>leave this place out</source>
        <translation>tirar este lugar</translation>
    </message>
    <message>
        <source>as it stands</source>
        <translation>como está</translation>
    </message>
    <message>
        <source>the best target</source>
        <translation>o melhor alvo</translation>
    </message>
    <message>
        <source>At a run (more tiring)</source>
        <translation>Correndo (cansa mais)</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>na hora</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sem limite</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>First go to</source>
        <translation>Ir primeiro até</translation>
    </message>
    <message>
        <source>Then go on to</source>
        <translation>Depois seguir até</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Virar para</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formar</translation>
    </message>
    <message>
        <source>Go for</source>
        <translation>Visar</translation>
    </message>
    <message>
        <source>Give a signal</source>
        <translation>Dar um sinal</translation>
    </message>
    <message>
        <source>Count only</source>
        <translation>Contar só</translation>
    </message>
    <message>
        <source>Wait first</source>
        <translation>Esperar antes</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Só até quando</translation>
    </message>
    <message>
        <source>Last for</source>
        <translation>Durar</translation>
    </message>
    <message>
        <source>Repeat every</source>
        <translation>Repetir a cada</translation>
    </message>
    <message>
        <source>Let it win over the next higher rule</source>
        <translation>Fazê-la vencer a regra logo acima</translation>
    </message>
    <message>
        <source>Let the next lower rule win over it</source>
        <translation>Fazer a regra logo abaixo vencê-la</translation>
    </message>
    <message>
        <source>Reorder the rules</source>
        <translation>Reordenar as regras</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Remover esta regra</translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation>Remover uma regra</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantos</translation>
    </message>
    <message>
        <source>How far</source>
        <translation>Que distância</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Lugar %1</translation>
    </message>
    <message>
        <source>as now, but form %1</source>
        <translation>como agora, mas formar %1</translation>
    </message>
    <message>
        <source>as now, but do not pursue</source>
        <translation>como agora, mas sem perseguir</translation>
    </message>
    <message>
        <source>Never applies: rule %1 starts no later, and wins over it.</source>
        <translation>Nunca vale: a regra %1 não começa depois, e a vence.</translation>
    </message>
    <message>
        <source>Never applies: no rule gives this signal.</source>
        <translation>Nunca vale: nenhuma regra dá este sinal.</translation>
    </message>
    <message>
        <source>Never applies: no earlier rule sends this line anywhere.</source>
        <translation>Nunca vale: nenhuma regra anterior manda esta linha a lugar algum.</translation>
    </message>
    <message>
        <source>Never applies: there are no troops of the kind that it watches.</source>
        <translation>Nunca vale: não há tropas do tipo que ela observa.</translation>
    </message>
    <message>
        <source>Never applies: this battle lacks the place that it watches.</source>
        <translation>Nunca vale: falta nesta batalha o lugar que ela observa.</translation>
    </message>
    <message>
        <source>This battle lacks a place: %1. The line will skip it, and follow its order.</source>
        <translation>Falta um lugar nesta batalha: %1. A linha vai pulá-lo, e cumprir sua ordem.</translation>
    </message>
    <message>
        <source>There is no way to %1. The line will skip it, and follow its order.</source>
        <translation>Não há caminho até %1. A linha vai pular esse lugar, e cumprir sua ordem.</translation>
    </message>
    <message>
        <source>A rule may also say</source>
        <translation>Uma regra também pode dizer</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formação</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>No mapa</translation>
    </message>
    <message>
        <source>With the keyboard</source>
        <translation>Com o teclado</translation>
    </message>
    <message>
        <source>Drag the gold arrow in front of a line</source>
        <translation>Arraste a seta dourada à frente de uma linha</translation>
    </message>
    <message>
        <source>“Add a rule”, and then Enter on any word of it</source>
        <translation>“Nova regra”, e depois Enter em qualquer palavra dela</translation>
    </message>
    <message>
        <source>Drag its arrow&apos;s head, or right-click its number</source>
        <translation>Arraste a ponta da seta, ou clique no número com o botão direito</translation>
    </message>
    <message>
        <source>Enter on any word of the rule</source>
        <translation>Enter em qualquer palavra da regra</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Adicionar um ponto de passagem</translation>
    </message>
    <message>
        <source>Hold Shift as you drop an arrow</source>
        <translation>Segure Shift ao soltar uma seta</translation>
    </message>
    <message>
        <source>The rule&apos;s + button</source>
        <translation>O botão + da regra</translation>
    </message>
    <message>
        <source>Drag its band</source>
        <translation>Arraste a faixa dela</translation>
    </message>
    <message>
        <source>Alt and an arrow key</source>
        <translation>Alt e uma tecla de seta</translation>
    </message>
    <message>
        <source>Set a line back</source>
        <translation>Recuar uma linha</translation>
    </message>
    <message>
        <source>Alt+Shift+Down or Up</source>
        <translation>Alt+Shift+Baixo ou Cima</translation>
    </message>
    <message>
        <source>Widen or deepen a line</source>
        <translation>Alargar ou aprofundar uma linha</translation>
    </message>
    <message>
        <source>Drag the handles at its ends and rear</source>
        <translation>Arraste as alças das pontas e de trás</translation>
    </message>
    <message>
        <source>Alt+Shift+Right or Left</source>
        <translation>Alt+Shift+Direita ou Esquerda</translation>
    </message>
    <message>
        <source>Split a line</source>
        <translation>Dividir uma linha</translation>
    </message>
    <message>
        <source>Right-click its band</source>
        <translation>Clique na faixa com o botão direito</translation>
    </message>
    <message>
        <source>Place troops</source>
        <translation>Posicionar tropas</translation>
    </message>
    <message>
        <source>Drag them from below the map</source>
        <translation>Arraste-as de baixo do mapa</translation>
    </message>
    <message>
        <source>Space on their button</source>
        <translation>Espaço no botão delas</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Mover o mapa</translation>
    </message>
    <message>
        <source>Drag open ground, and turn the wheel</source>
        <translation>Arraste o terreno livre, e gire a roda</translation>
    </message>
    <message>
        <source>Drop an arrow on</source>
        <translation>Solte uma seta sobre</translation>
    </message>
    <message>
        <source>The line will</source>
        <translation>A linha vai</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>O inimigo</translation>
    </message>
    <message>
        <source>Attack those troops, or skirmish with them if it has missiles</source>
        <translation>Atacar essas tropas, ou escaramuçar com elas se tiver projéteis</translation>
    </message>
    <message>
        <source>The end of the enemy&apos;s line</source>
        <translation>A ponta da linha inimiga</translation>
    </message>
    <message>
        <source>Go round that end</source>
        <translation>Contornar essa ponta</translation>
    </message>
    <message>
        <source>The ground behind the enemy</source>
        <translation>O terreno atrás do inimigo</translation>
    </message>
    <message>
        <source>Ride round, and attack from behind</source>
        <translation>Dar a volta, e atacar por trás</translation>
    </message>
    <message>
        <source>A hill, a wood, a landmark or open ground</source>
        <translation>Uma colina, um bosque, um marco ou terreno livre</translation>
    </message>
    <message>
        <source>March there and hold it</source>
        <translation>Marchar até lá e guardar o lugar</translation>
    </message>
    <message>
        <source>A friendly line</source>
        <translation>Uma linha amiga</translation>
    </message>
    <message>
        <source>Keep station on it as it moves</source>
        <translation>Acompanhá-la enquanto ela se move</translation>
    </message>
    <message>
        <source>The ground behind it</source>
        <translation>O terreno atrás dela</translation>
    </message>
    <message>
        <source>How to plan</source>
        <translation>Como planejar</translation>
    </message>
    <message>
        <source>Nobody is in control once the battle starts. Each line follows the rules that you give it now.</source>
        <translation>Depois que a batalha começa, ninguém está no comando. Cada linha segue as regras que você lhe der agora.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;juda</translation>
    </message>
    <message>
        <source>How to &amp;plan</source>
        <translation>Como &amp;planejar</translation>
    </message>
    <message>
        <source>&amp;Events and orders</source>
        <translation>&amp;Eventos e ordens</translation>
    </message>
    <message>
        <source>The &amp;lessons</source>
        <translation>As &amp;lições</translation>
    </message>
    <message>
        <source>&amp;About Acies</source>
        <translation>&amp;Sobre o Acies</translation>
    </message>
    <message>
        <source>About Acies</source>
        <translation>Sobre o Acies</translation>
    </message>
    <message>
        <source>Acies %1 plans and shows ancient and medieval battles. It is free software, under the MIT licence.</source>
        <translation>O Acies %1 planeja e mostra batalhas antigas e medievais. É software livre, sob a licença MIT.</translation>
    </message>
    <message>
        <source>flag</source>
        <comment>a signal</comment>
        <translation>bandeira</translation>
    </message>
    <message>
        <source>A square multiplies its blows by {formations.square.blows}, its force in a charge by {formations.square.charge} and its losses to missiles by {formations.square.missiles}, and each of its faces counts as its front. For a wedge the three factors are {formations.wedge.blows}, {formations.wedge.charge} and {formations.wedge.missiles}, and for loose order {formations.loose.blows}, {formations.loose.charge} and {formations.loose.missiles}.</source>
        <translation>Um quadrado multiplica seus golpes por {formations.square.blows}, sua força numa carga por {formations.square.charge} e suas baixas por projéteis por {formations.square.missiles}, e cada uma de suas faces conta como frente. Para uma cunha os três fatores são {formations.wedge.blows}, {formations.wedge.charge} e {formations.wedge.missiles}, e para a ordem dispersa {formations.loose.blows}, {formations.loose.charge} e {formations.loose.missiles}.</translation>
    </message>
    <message>
        <source>for %1</source>
        <comment>an event is looked for in this line</comment>
        <translation>em %1</translation>
    </message>
    <message>
        <source>without rule %1</source>
        <translation>sem a regra %1</translation>
    </message>
    <message>
        <source>if rule %1 has no delay</source>
        <translation>se a regra %1 não tiver espera</translation>
    </message>
    <message>
        <source>if rule %1 comes %2 later</source>
        <translation>se a regra %1 vier %2 mais tarde</translation>
    </message>
    <message>
        <source>if the line does not pursue</source>
        <translation>se a linha não perseguir</translation>
    </message>
    <message>
        <source>if the line stands twice as deep</source>
        <translation>se a linha tiver o dobro da profundidade</translation>
    </message>
    <message>
        <source>if the line stands half as deep</source>
        <translation>se a linha tiver metade da profundidade</translation>
    </message>
    <message>
        <source>if the line has no setback</source>
        <translation>se a linha não tiver recuo</translation>
    </message>
    <message>
        <source>if this army has no missiles</source>
        <translation>se este exército não tiver projéteis</translation>
    </message>
    <message>
        <source>if this army has no stakes</source>
        <translation>se este exército não tiver estacas</translation>
    </message>
    <message>
        <source>if this army has no commander</source>
        <translation>se este exército não tiver comandante</translation>
    </message>
    <message>
        <source>if this army starts rested</source>
        <translation>se este exército começar descansado</translation>
    </message>
    <message>
        <source>on level ground</source>
        <translation>em terreno plano</translation>
    </message>
    <message>
        <source>on open ground</source>
        <translation>em terreno aberto</translation>
    </message>
    <message>
        <source>%1 wins %2 as fought, and %3 %4.</source>
        <translation>%1 vence %2 como lutou, e %3 %4.</translation>
    </message>
    <message>
        <source>The margin of victory moves by %1 of an army.</source>
        <translation>A margem de vitória muda em %1 de um exército.</translation>
    </message>
    <message>
        <source>This replay keeps a plan or its seed secret, so it cannot be fought again to find causes.</source>
        <translation>Este replay mantém em segredo um plano ou a semente, e não pode ser travado de novo para achar as causas.</translation>
    </message>
    <message>
        <source>Today&apos;s model fights this battle differently, so only its story can be told.</source>
        <translation>O modelo atual trava esta batalha de outro modo, e só é possível contar a sua história.</translation>
    </message>
    <message>
        <source>The search is unfinished. Battles fought so far: %1.</source>
        <translation>A busca não terminou. Batalhas travadas até agora: %1.</translation>
    </message>
    <message>
        <source>It could have gone another way: %1 of such battles end like this one.</source>
        <translation>Poderia ter sido diferente: %1 dessas batalhas terminam como esta.</translation>
    </message>
    <message>
        <source>Luck played little part: %1 of such battles end like this one.</source>
        <translation>A sorte pesou pouco: %1 dessas batalhas terminam como esta.</translation>
    </message>
    <message>
        <source>It was largely luck: only %1 of such battles end like this one.</source>
        <translation>Foi sobretudo sorte: só %1 dessas batalhas terminam como esta.</translation>
    </message>
    <message>
        <source>None of the changes tried made a clear difference.</source>
        <translation>Nenhuma das mudanças testadas fez uma diferença clara.</translation>
    </message>
    <message>
        <source>For a screenshot: contingent, story, debrief, notes or why.</source>
        <translation>Para uma captura de tela: contingent, story, debrief, notes ou why.</translation>
    </message>
    <message>
        <source>Draws go from %1 to %2.</source>
        <translation>Os empates passam de %1 para %2.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>outros</translation>
    </message>
    <message>
        <source>%1 soldiers: %2.</source>
        <translation>%1 soldados: %2.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a deed, and its time</comment>
        <translation>%1 aos %2</translation>
    </message>
    <message>
        <source>%1 were free to pursue</source>
        <translation>%1 podiam perseguir</translation>
    </message>
    <message>
        <source>%1 stood in a thin line</source>
        <translation>%1 formaram uma linha fina</translation>
    </message>
    <message>
        <source>%1 stood deep</source>
        <translation>%1 formaram em profundidade</translation>
    </message>
    <message>
        <source>%1 were held back</source>
        <translation>%1 ficaram mais atrás</translation>
    </message>
    <message>
        <source>%1 stood well forward</source>
        <translation>%1 ficaram bem à frente</translation>
    </message>
    <message>
        <source>%1 had missiles</source>
        <translation>%1 tinha projéteis</translation>
    </message>
    <message>
        <source>%1 had planted stakes</source>
        <translation>%1 tinha fincado estacas</translation>
    </message>
    <message>
        <source>%1 had its commander in the field</source>
        <translation>%1 tinha seu comandante em campo</translation>
    </message>
    <message>
        <source>%1 lost its commander</source>
        <translation>%1 perdeu seu comandante</translation>
    </message>
    <message>
        <source>%1 came to the field tired</source>
        <translation>%1 chegou ao campo com as tropas cansadas</translation>
    </message>
    <message>
        <source>the slope told</source>
        <translation>a encosta pesou</translation>
    </message>
    <message>
        <source>the ground told</source>
        <translation>o terreno pesou</translation>
    </message>
    <message>
        <source>if the line stands %1 m further back</source>
        <translation>se a linha ficar %1 m mais atrás</translation>
    </message>
    <message>
        <source>if no commander can fall</source>
        <translation>se nenhum comandante puder cair</translation>
    </message>
    <message>
        <source>You win %1 as fought, and %2 %3.</source>
        <translation>Você vence %1 como lutou, e %2 %3.</translation>
    </message>
    <message>
        <source>This plan wins only %1; you drew one of the good days.</source>
        <translation>Este plano vence só %1; você tirou um dos dias bons.</translation>
    </message>
    <message>
        <source>This plan wins %1; you drew one of the bad days.</source>
        <translation>Este plano vence %1; você tirou um dos dias ruins.</translation>
    </message>
    <message>
        <source>%1 are thrown back</source>
        <translation>%1 recuam em desordem</translation>
    </message>
    <message>
        <source>The first volleys</source>
        <translation>As primeiras salvas</translation>
    </message>
    <message>
        <source>The horse charge</source>
        <translation>A carga da cavalaria</translation>
    </message>
    <message>
        <source>The lines meet</source>
        <translation>As linhas se chocam</translation>
    </message>
    <message>
        <source>Round the flank</source>
        <translation>Pelo flanco</translation>
    </message>
    <message>
        <source>The attack goes in</source>
        <translation>O ataque começa</translation>
    </message>
    <message>
        <source>New orders</source>
        <translation>Novas ordens</translation>
    </message>
    <message>
        <source>Help arrives</source>
        <translation>Chega ajuda</translation>
    </message>
    <message>
        <source>The ambush</source>
        <translation>A emboscada</translation>
    </message>
    <message>
        <source>The last missiles</source>
        <translation>Os últimos projéteis</translation>
    </message>
    <message>
        <source>A flank is turned</source>
        <translation>Um flanco é envolvido</translation>
    </message>
    <message>
        <source>The trap closes</source>
        <translation>A armadilha se fecha</translation>
    </message>
    <message>
        <source>The line bends</source>
        <translation>A linha cede</translation>
    </message>
    <message>
        <source>A rash pursuit</source>
        <translation>Uma perseguição imprudente</translation>
    </message>
    <message>
        <source>Thrown back</source>
        <translation>Repelidos</translation>
    </message>
    <message>
        <source>The horse break</source>
        <translation>A cavalaria debanda</translation>
    </message>
    <message>
        <source>A line breaks</source>
        <translation>Uma linha debanda</translation>
    </message>
    <message>
        <source>The rally</source>
        <translation>O reagrupamento</translation>
    </message>
    <message>
        <source>The retreat</source>
        <translation>A retirada</translation>
    </message>
    <message>
        <source>A commander falls</source>
        <translation>Cai um comandante</translation>
    </message>
    <message>
        <source>The rout</source>
        <translation>A debandada</translation>
    </message>
    <message>
        <source>The approach</source>
        <translation>A aproximação</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>suas tropas de %1</translation>
    </message>
    <message>
        <source>%1 in line %2</source>
        <translation>%1 na linha %2</translation>
    </message>
    <message>
        <source>they had charged straight onto the points of %1</source>
        <translation>tinham carregado de frente contra as pontas com que %1 esperavam</translation>
    </message>
    <message>
        <source>%1 had been shooting into them for too long</source>
        <translation>%1 vinham atirando havia tempo demais</translation>
    </message>
    <message>
        <source>%1 had got at their flank and rear</source>
        <translation>%1 tinham alcançado seu flanco e sua retaguarda</translation>
    </message>
    <message>
        <source>%1 had hit them too hard in the charge</source>
        <translation>%1 tinham batido forte demais na carga</translation>
    </message>
    <message>
        <source>%1 were the better troops</source>
        <translation>%1 eram tropas melhores</translation>
    </message>
    <message>
        <source>%1 outnumbered them</source>
        <translation>%1 estavam em maior número</translation>
    </message>
    <message>
        <source>%1 had outlasted them in an even fight</source>
        <translation>%1 tinham aguentado mais numa luta parelha</translation>
    </message>
    <message>
        <source>the troops around them were running</source>
        <translation>as tropas ao redor estavam fugindo</translation>
    </message>
    <message>
        <source>too much of their army was already lost</source>
        <translation>grande parte do exército já estava perdida</translation>
    </message>
    <message>
        <source>they had been left without a commander</source>
        <translation>tinham ficado sem comandante</translation>
    </message>
    <message>
        <source>the ground had spoiled their ranks</source>
        <translation>o terreno tinha desfeito suas fileiras</translation>
    </message>
    <message>
        <source>they were terrified of what was coming at them</source>
        <translation>tinham pavor do que vinha pela frente</translation>
    </message>
    <message>
        <source>wavering</source>
        <translation>vacilando</translation>
    </message>
    <message>
        <source>rallying</source>
        <translation>reagrupando</translation>
    </message>
    <message>
        <source>charging</source>
        <translation>em carga</translation>
    </message>
    <message>
        <source>giving ground</source>
        <translation>cedendo terreno</translation>
    </message>
    <message>
        <source>pursuing</source>
        <translation>perseguindo</translation>
    </message>
    <message>
        <source>fighting</source>
        <translation>lutando</translation>
    </message>
    <message>
        <source>going round</source>
        <translation>contornando</translation>
    </message>
    <message>
        <source>advancing</source>
        <translation>avançando</translation>
    </message>
    <message>
        <source>in hiding</source>
        <translation>de tocaia</translation>
    </message>
    <message>
        <source>leaving the field</source>
        <translation>deixando o campo</translation>
    </message>
    <message>
        <source>%1 lost %2 of %3 (%4).</source>
        <translation>%1 perdeu %2 de %3 (%4).</translation>
    </message>
    <message>
        <source>%1 broke in their turn</source>
        <translation>%1 debandaram por sua vez</translation>
    </message>
    <message>
        <source>%1 struck the first blows, against %2</source>
        <translation>%1 deram os primeiros golpes, contra %2</translation>
    </message>
    <message>
        <source>%2 found %1 on their flank</source>
        <translation>%2 viram %1 surgir em seu flanco</translation>
    </message>
    <message>
        <source>%2 were struck in the rear by %1</source>
        <translation>%2 viram %1 cair sobre sua retaguarda</translation>
    </message>
    <message>
        <source>%2 pushed %1 back</source>
        <translation>%2 fizeram %1 recuar</translation>
    </message>
    <message>
        <source>%1 were thrown back, because %2</source>
        <translation>%1 recuaram em desordem, porque %2</translation>
    </message>
    <message>
        <source>%1 broke: %2</source>
        <translation>%1 debandaram: %2</translation>
    </message>
    <message>
        <source>%1 ran, for %2</source>
        <translation>%1 fugiram, pois %2</translation>
    </message>
    <message>
        <source>Near %2, %1.</source>
        <translation>Perto dali (%2), %1.</translation>
    </message>
    <message>
        <source>The day turned when %1.</source>
        <translation>A batalha virou quando %1.</translation>
    </message>
    <message>
        <source>In the end, %1.</source>
        <translation>Por fim, %1.</translation>
    </message>
    <message>
        <source>Much later, %1.</source>
        <translation>Muito depois, %1.</translation>
    </message>
    <message>
        <source>After that, %1.</source>
        <translation>Depois disso, %1.</translation>
    </message>
    <message>
        <source>This much went as it did in history: “%1”.</source>
        <translation>Isto correu como na história: “%1”.</translation>
    </message>
    <message>
        <source>So did this: “%1”.</source>
        <translation>E isto também: “%1”.</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>Criando a página…</translation>
    </message>
    <message>
        <source>Which army had kept more of its cohesion, from the start to %1.</source>
        <translation>Qual exército tinha mantido mais coesão, do início até %1.</translation>
    </message>
    <message>
        <source>Making the sound…</source>
        <translation>Criando o som…</translation>
    </message>
    <message>
        <source>%1 in the fight</source>
        <translation>%1 na luta</translation>
    </message>
    <message>
        <source>Foot; the pale edge is the front</source>
        <translation>Infantaria; a borda clara é a frente</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cavalaria</translation>
    </message>
    <message>
        <source>The second side has dark marks</source>
        <translation>O segundo lado tem marcas escuras</translation>
    </message>
    <message>
        <source>Light troops, and fugitives</source>
        <translation>Tropas leves e fugitivos</translation>
    </message>
    <message>
        <source>The bar on a tag: cohesion</source>
        <translation>A barra da etiqueta: coesão</translation>
    </message>
    <message>
        <source>A glow: melee</source>
        <translation>Um brilho: corpo a corpo</translation>
    </message>
    <message>
        <source>%1 stood their ground</source>
        <translation>%1 mantiveram a posição</translation>
    </message>
    <message>
        <source>Dashed: the battle on the right</source>
        <translation>Tracejado: a batalha da direita</translation>
    </message>
    <message>
        <source>Write the battle&apos;s showing to an .mp4 or .html file and exit. It needs no display.</source>
        <translation>Grava a exibição da batalha em um arquivo .mp4 ou .html e sai. Não precisa de tela.</translation>
    </message>
    <message>
        <source>For a film: the quick showing.</source>
        <translation>Para um filme: a exibição rápida.</translation>
    </message>
    <message>
        <source>For a screenshot: the time in a first, directed showing, in seconds.</source>
        <translation>Para uma captura de tela: o instante de uma primeira exibição dirigida, em segundos.</translation>
    </message>
    <message>
        <source>a name that ends in .mp4 or .html</source>
        <translation>um nome que termine em .mp4 ou .html</translation>
    </message>
    <message>
        <source>Skip to the result (R)</source>
        <translation>Pular para o resultado (R)</translation>
    </message>
    <message>
        <source>Let the director set the pace and move the camera (V)</source>
        <translation>Deixar o diretor ditar o ritmo e mover a câmera (V)</translation>
    </message>
    <message>
        <source>Show each battle in a few seconds (Q)</source>
        <translation>Mostrar cada batalha em poucos segundos (Q)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Diretor</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>Sem som (M)</translation>
    </message>
    <message>
        <source>%1 holds the ground, and wins after %2</source>
        <translation>%1 mantém o terreno, e vence após %2</translation>
    </message>
    <message>
        <source>Neither army broke, and %1 held the ground that mattered.</source>
        <translation>Nenhum exército debandou, e %1 ficou com o terreno que importava.</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>some troops must need no victories; leave out &apos;after_wins&apos; for one of them</source>
        <translation>alguma tropa não pode exigir vitórias; retire &apos;after_wins&apos; de uma delas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit the rest of this game, which has been edited or damaged</source>
        <translation>&apos;%1&apos; não combina com o resto deste jogo, que foi editado ou danificado</translation>
    </message>
    <message>
        <source>attempt %1 has troops that the challenge does not offer</source>
        <translation>a tentativa %1 tem tropas que o desafio não oferece</translation>
    </message>
    <message>
        <source>attempt %1 claims %2 wins and %3 soldiers lost, but scores %4 and %5 with this version of Acies</source>
        <translation>a tentativa %1 declara %2 vitórias e %3 soldados perdidos, mas obtém %4 e %5 nesta versão do Acies</translation>
    </message>
    <message>
        <source>A map of the field</source>
        <translation>Um mapa do campo</translation>
    </message>
    <message>
        <source>You marched away</source>
        <translation>Você se retirou</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>★ Victory without help</source>
        <translation>★ Vitória sem ajuda</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Tentativa %1</translation>
    </message>
    <message>
        <source>The campaign is won</source>
        <translation>A campanha está ganha</translation>
    </message>
    <message>
        <source>The campaign is lost</source>
        <translation>A campanha está perdida</translation>
    </message>
    <message>
        <source>The match is yours</source>
        <translation>A partida é sua</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>A partida empatou</translation>
    </message>
    <message>
        <source>The match is lost</source>
        <translation>A partida está perdida</translation>
    </message>
    <message>
        <source>Their plan was “%1”.</source>
        <translation>O plano deles era “%1”.</translation>
    </message>
    <message>
        <source>Their general will expect the plans that he has met.</source>
        <translation>O general deles vai esperar os planos que já enfrentou.</translation>
    </message>
    <message>
        <source>Your army: %1.</source>
        <translation>Seu exército: %1.</translation>
    </message>
    <message>
        <source>Points to spend: %1.</source>
        <translation>Pontos para gastar: %1.</translation>
    </message>
    <message>
        <source>You can now raise %1.</source>
        <translation>Agora você pode recrutar %1.</translation>
    </message>
    <message>
        <source>Straight attack</source>
        <translation>Ataque direto</translation>
    </message>
    <message>
        <source>Left wing first</source>
        <translation>Ala esquerda à frente</translation>
    </message>
    <message>
        <source>Right wing first</source>
        <translation>Ala direita à frente</translation>
    </message>
    <message>
        <source>Shoot, then attack</source>
        <translation>Atirar, depois atacar</translation>
    </message>
    <message>
        <source>Wait and counter</source>
        <translation>Esperar e revidar</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Aguentar firme</translation>
    </message>
    <message>
        <source>Hold the high ground</source>
        <translation>Manter o alto</translation>
    </message>
    <message>
        <source>Give ground</source>
        <translation>Ceder terreno</translation>
    </message>
    <message>
        <source>%1, horse ahead</source>
        <translation>%1, cavalaria à frente</translation>
    </message>
    <message>
        <source>%1, horse at the bows</source>
        <translation>%1, cavalaria contra atiradores</translation>
    </message>
    <message>
        <source>%1, wide sweep</source>
        <translation>%1, volta larga</translation>
    </message>
    <message>
        <source>%1, late flank attack</source>
        <translation>%1, flanco tardio</translation>
    </message>
    <message>
        <source>%1, horse to the rear</source>
        <translation>%1, cavalaria pelas costas</translation>
    </message>
    <message>
        <source>%1, horse held back</source>
        <translation>%1, cavalaria em reserva</translation>
    </message>
    <message>
        <source>%1, with an ambush</source>
        <translation>%1, com emboscada</translation>
    </message>
    <message>
        <source>Their general is rash: he sends everyone forward at once.</source>
        <translation>O general deles é afoito: manda todos avançarem de uma vez.</translation>
    </message>
    <message>
        <source>Their general is cautious: he lets you come, and keeps his horse in hand.</source>
        <translation>O general deles é cauteloso: deixa você vir, e segura a cavalaria.</translation>
    </message>
    <message>
        <source>Their general is fond of horse: he masses it on one wing.</source>
        <translation>O general deles gosta de cavalaria: concentra-a numa só ala.</translation>
    </message>
    <message>
        <source>Their general is fond of ambush: he waits, and then strikes from the woods or from behind.</source>
        <translation>O general deles gosta de emboscadas: espera, e depois ataca da mata ou pelas costas.</translation>
    </message>
    <message>
        <source>Their general has no habits that anyone knows of.</source>
        <translation>O general deles não tem hábitos conhecidos.</translation>
    </message>
    <message>
        <source>The objective, %2, is held by %1. The other side must take it, or break the army.</source>
        <translation>Quem domina o objetivo, %2, é %1. O outro lado tem de tomá-lo, ou pôr o exército em fuga.</translation>
    </message>
    <message>
        <source>Quick battle • %1</source>
        <translation>Batalha rápida • %1</translation>
    </message>
    <message>
        <source>Match • %1 • %2 to %3</source>
        <translation>Partida • %1 • %2 a %3</translation>
    </message>
    <message>
        <source>Challenge • %1</source>
        <translation>Desafio • %1</translation>
    </message>
    <message>
        <source>%1 • battle %2 of %3</source>
        <translation>%1 • batalha %2 de %3</translation>
    </message>
    <message>
        <source>You command %1.</source>
        <translation>Você comanda %1.</translation>
    </message>
    <message>
        <source>The enemy has %1.</source>
        <translation>O inimigo tem %1.</translation>
    </message>
    <message>
        <source>The map shows only what your scouts saw.</source>
        <translation>O mapa mostra só o que seus batedores viram.</translation>
    </message>
    <message>
        <source>%1 wins of %2, with %3 points, losing %4 soldiers a battle</source>
        <translation>%1 vitórias em %2, com %3 pontos, perdendo %4 soldados por batalha</translation>
    </message>
    <message>
        <source>There is no attempt yet.</source>
        <translation>Ainda não há tentativas.</translation>
    </message>
    <message>
        <source>First attempt: %1.
Best, attempt %2 of %3: %4.</source>
        <translation>Primeira tentativa: %1.
A melhor, tentativa %2 de %3: %4.</translation>
    </message>
    <message>
        <source>this file is a saved game, and not a challenge or an answer to one</source>
        <translation>este arquivo é um jogo salvo, e não um desafio nem a resposta a um</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Lutando…</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Desafio %1</translation>
    </message>
    <message>
        <source>You hold the objective, %1, so the enemy has to attack.</source>
        <translation>Você domina o objetivo, %1, e por isso o inimigo tem de atacar.</translation>
    </message>
    <message>
        <source>The enemy holds the objective, %1. Take it, or break his army.</source>
        <translation>O inimigo domina o objetivo, %1. Tome-o, ou ponha o exército dele em fuga.</translation>
    </message>
    <message>
        <source>there is no picture &apos;%1&apos;, in the mod or among the shipped types, so another icon stands in</source>
        <translation>não há imagem &apos;%1&apos;, nem no mod nem entre os tipos originais, então outro ícone a substitui</translation>
    </message>
    <message>
        <source>the picture &apos;%1&apos; is not SVG</source>
        <translation>a imagem &apos;%1&apos; não é SVG</translation>
    </message>
    <message>
        <source>&apos;colour&apos; needs six hex digits such as 8fb573, and not &apos;%1&apos;; after a bare # the rest of a line is a comment</source>
        <translation>&apos;colour&apos; precisa de seis dígitos hexadecimais, como 8fb573, e não de &apos;%1&apos;; depois de um # solto, o resto da linha é comentário</translation>
    </message>
    <message>
        <source>the mod needs at least one type of troops</source>
        <translation>o mod precisa de pelo menos um tipo de tropa</translation>
    </message>
    <message>
        <source>there is an entry &apos;%1&apos; already</source>
        <translation>já existe uma entrada &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>A mod</source>
        <translation>Um mod</translation>
    </message>
    <message>
        <source>An orderly retreat</source>
        <translation>Uma retirada em ordem</translation>
    </message>
    <message>
        <source>%1: cost %2 → %3, scoring %4</source>
        <translation>%1: custo %2 → %3, com pontuação de %4</translation>
    </message>
    <message>
        <source>%1: no matchup has a score, so the cost stays</source>
        <translation>%1: nenhum confronto tem pontuação, então o custo fica</translation>
    </message>
    <message>
        <source>If most of your army retreats by order before it breaks, that is no defeat.</source>
        <translation>Se a maior parte do seu exército se retirar por ordem antes de debandar, não é derrota.</translation>
    </message>
    <message>
        <source>The rules of Acies: %1</source>
        <translation>As regras do Acies: %1</translation>
    </message>
    <message>
        <source>--sweep requires --pair, --mean or --battle</source>
        <translation>--sweep exige --pair, --mean ou --battle</translation>
    </message>
    <message>
        <source>the group &apos;%1&apos; would meet only groups with other mods here; both sides of a battle need the same</source>
        <translation>o grupo &apos;%1&apos; só enfrentaria aqui grupos com outros mods; os dois lados de uma batalha precisam dos mesmos</translation>
    </message>
    <message>
        <source>The starting plan wins</source>
        <translation>O plano inicial vence</translation>
    </message>
    <message>
        <source>A player&apos;s last plan wins</source>
        <translation>O último plano de um jogador vence</translation>
    </message>
    <message>
        <source>Losses in their last battle</source>
        <translation>Baixas na última batalha</translation>
    </message>
    <message>
        <source>Length of their last battle</source>
        <translation>Duração da última batalha</translation>
    </message>
    <message>
        <source>Time for “%1”</source>
        <translation>Tempo em “%1”</translation>
    </message>
    <message>
        <source>How the groups compare</source>
        <translation>Comparação dos grupos</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Clear difference</source>
        <translation>Diferença clara</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Em relação a %1</translation>
    </message>
    <message>
        <source>No group differs clearly from the first.</source>
        <translation>Nenhum grupo difere claramente do primeiro.</translation>
    </message>
    <message>
        <source>Brackets and bars are 95% intervals. A difference is clear if its interval leaves out zero; among many measures, one in twenty will do so by chance. Each player counts once, and times leave out lost connections.</source>
        <translation>Parênteses e barras são intervalos de 95%. Uma diferença é clara se o seu intervalo exclui o zero; entre muitas medidas, uma em vinte o fará por acaso. Cada jogador conta uma vez, e os tempos excluem as quedas de conexão.</translation>
    </message>
    <message>
        <source>The host started again. It had last run %1 earlier</source>
        <translation>O anfitrião reiniciou. Tinha funcionado pela última vez %1 antes</translation>
    </message>
    <message>
        <source>Games of Go*Team</source>
        <translation>Partidas de Go*Team</translation>
    </message>
    <message>
        <source>Times are in UTC.</source>
        <translation>Os horários estão em UTC.</translation>
    </message>
    <message>
        <source>Each plan fought seeds 1 to %1 against the plan that the battle&apos;s file gives the other side. In brackets is the 95% interval.</source>
        <translation>Cada plano lutou com as sementes de 1 a %1 contra o plano que o arquivo da batalha dá ao outro lado. Entre parênteses está o intervalo de 95%.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batalhas</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vencedor</translation>
    </message>
    <message>
        <source>Own losses</source>
        <translation>Baixas próprias</translation>
    </message>
    <message>
        <source>Enemy losses</source>
        <translation>Baixas inimigas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Time taken</source>
        <translation>Tempo gasto</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sem conexão</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>A qualquer momento</translation>
    </message>
    <message>
        <source>Once in a period</source>
        <translation>Uma vez por período</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Em turnos</translation>
    </message>
    <message>
        <source>In turns, after a wait</source>
        <translation>Em turnos, após uma espera</translation>
    </message>
    <message>
        <source>Plans go in</source>
        <translation>Envio dos planos</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Write one question on each line. Under it, start each of its choices with a dash.</source>
        <translation>Escreva uma pergunta em cada linha. Abaixo dela, comece cada opção com um traço.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>First side&apos;s players</source>
        <translation>Jogadores do primeiro lado</translation>
    </message>
    <message>
        <source>Second side&apos;s players</source>
        <translation>Jogadores do segundo lado</translation>
    </message>
    <message>
        <source>A commander sees</source>
        <translation>Um comandante vê</translation>
    </message>
    <message>
        <source>The whole field</source>
        <translation>O campo inteiro</translation>
    </message>
    <message>
        <source>Only their own part</source>
        <translation>Só a sua parte</translation>
    </message>
    <message>
        <source>Read the briefing</source>
        <translation>Ler as instruções</translation>
    </message>
    <message>
        <source>Watch the battle</source>
        <translation>Assistir à batalha</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Fazer um plano</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Jogar uma partida</translation>
    </message>
    <message>
        <source>Answer questions</source>
        <translation>Responder a perguntas</translation>
    </message>
    <message>
        <source>The opponent&apos;s plan</source>
        <translation>O plano do adversário</translation>
    </message>
    <message>
        <source>The seed</source>
        <translation>A semente</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Players agree to</source>
        <translation>Os jogadores aceitam</translation>
    </message>
    <message>
        <source>Groups are given</source>
        <translation>Os grupos são dados</translation>
    </message>
    <message>
        <source>By the host</source>
        <translation>Pelo anfitrião</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Ao acaso</translation>
    </message>
    <message>
        <source>Replays show</source>
        <translation>Os replays mostram</translation>
    </message>
    <message>
        <source>Its own mod</source>
        <translation>Mod próprio</translation>
    </message>
    <message>
        <source>No mod</source>
        <translation>Nenhum mod</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>De uma pasta…</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Ajudas</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Their task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>%1 wins %2 of %3 (95% interval: %4 to %5)</source>
        <translation>%1 vence %2 de %3 (intervalo de 95%: %4 a %5)</translation>
    </message>
    <message>
        <source>Drawn: %1. Unfinished: %2.</source>
        <translation>Empates: %1. Inacabadas: %2.</translation>
    </message>
    <message>
        <source>Placed a stone at %1,%2</source>
        <translation>Colocou uma pedra em %1,%2</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>in a board game</comment>
        <translation>Passou</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Stones placed</source>
        <translation>Pedras colocadas</translation>
    </message>
    <message>
        <source>The team&apos;s points</source>
        <translation>Pontos da equipe</translation>
    </message>
    <message>
        <source>Everything that happened in Go*Team</source>
        <translation>Tudo o que aconteceu no Go*Team</translation>
    </message>
    <message>
        <source>Each player&apos;s plans</source>
        <translation>Os planos de cada jogador</translation>
    </message>
    <message>
        <source>%1 did not wait to attack</source>
        <translation>%1 não esperaram para atacar</translation>
    </message>
    <message>
        <source>%1 went straight at the enemy</source>
        <translation>%1 foram direto contra o inimigo</translation>
    </message>
    <message>
        <source>%1 stood still to shoot</source>
        <translation>%1 ficaram parados para atirar</translation>
    </message>
    <message>
        <source>%1 waited where they stood</source>
        <translation>%1 esperaram onde estavam</translation>
    </message>
    <message>
        <source>%1 did not charge at once</source>
        <translation>%1 não atacaram de imediato</translation>
    </message>
    <message>
        <source>%1 had its wings the wrong way round</source>
        <translation>%1 tinha as alas nos lados errados</translation>
    </message>
    <message>
        <source>%1 had its wings the right way round</source>
        <translation>%1 tinha as alas nos lados certos</translation>
    </message>
    <message>
        <source>if rule %1 waits until melee starts</source>
        <translation>se a regra %1 esperar o corpo a corpo começar</translation>
    </message>
    <message>
        <source>if rule %1 is a flank attack</source>
        <translation>se a regra %1 mandar flanquear</translation>
    </message>
    <message>
        <source>if rule %1 is to skirmish</source>
        <translation>se a regra %1 mandar escaramuçar</translation>
    </message>
    <message>
        <source>if rule %1 is to advance %2 m</source>
        <translation>se a regra %1 mandar avançar %2 m</translation>
    </message>
    <message>
        <source>if the line charges at once</source>
        <translation>se a linha atacar de imediato</translation>
    </message>
    <message>
        <source>if the plan is mirrored</source>
        <translation>se o plano for espelhado</translation>
    </message>
    <message>
        <source>Select a line</source>
        <translation>Selecionar uma linha</translation>
    </message>
    <message>
        <source>Click its band</source>
        <translation>Clique na faixa dela</translation>
    </message>
    <message>
        <source>Ctrl+Page Down or Up. Ctrl+R goes to its rules</source>
        <translation>Ctrl+Page Down ou Up. Ctrl+R vai às regras dela</translation>
    </message>
    <message>
        <source>Take another plan</source>
        <translation>Usar outro plano</translation>
    </message>
    <message>
        <source>Save this plan</source>
        <translation>Salvar este plano</translation>
    </message>
    <message>
        <source>&amp;Save this plan…</source>
        <translation>&amp;Salvar este plano…</translation>
    </message>
    <message>
        <source>%1 moved to hold other ground</source>
        <translation>%1 foram defender outro terreno</translation>
    </message>
    <message>
        <source>Your &amp;last plan</source>
        <translation>Seu ú&amp;ltimo plano</translation>
    </message>
    <message>
        <source>Their plan was “%1”, but drawn up differently from the one in your odds.</source>
        <translation>O plano deles era “%1”, mas disposto de outro modo que o das suas chances.</translation>
    </message>
</context>
<context>
    <name>acies::app::MainWindow</name>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Replay</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>With the &amp;previous battle</source>
        <translation>Com a batalha &amp;anterior</translation>
    </message>
    <message>
        <source>With a replay &amp;file…</source>
        <translation>Com um arquivo de &amp;replay…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>The &amp;replay, with its notes…</source>
        <translation>O &amp;replay, com suas notas…</translation>
    </message>
    <message>
        <source>A report as one &amp;HTML page…</source>
        <translation>Um relatório em uma página &amp;HTML…</translation>
    </message>
    <message>
        <source>This moment as &amp;PNG…</source>
        <translation>Este momento como &amp;PNG…</translation>
    </message>
    <message>
        <source>This moment as &amp;SVG…</source>
        <translation>Este momento como &amp;SVG…</translation>
    </message>
    <message>
        <source>The &amp;events as CSV…</source>
        <translation>Os &amp;eventos como CSV…</translation>
    </message>
    <message>
        <source>Every &amp;tick as CSV…</source>
        <translation>&amp;Todos os passos como CSV…</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>Mudar o &amp;plano</translation>
    </message>
    <message>
        <source>A &amp;video (install ffmpeg first)</source>
        <translation>Um &amp;vídeo (instale antes o ffmpeg)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New battle</source>
        <translation>&amp;Nova batalha</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>Take another &amp;plan</source>
        <translation>Usar outro &amp;plano</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Batalha</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>&amp;Lutar</translation>
    </message>
    <message>
        <source>Fight (F5)</source>
        <translation>Lutar (F5)</translation>
    </message>
    <message>
        <source>The enemy&apos;s p&amp;lan</source>
        <translation>Plano do &amp;inimigo</translation>
    </message>
    <message>
        <source>&amp;Export the findings</source>
        <translation>&amp;Exportar os resultados</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>Como &amp;CSV…</translation>
    </message>
    <message>
        <source>As &amp;JSON…</source>
        <translation>Como &amp;JSON…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>L&amp;ive odds</source>
        <translation>Chances ao &amp;vivo</translation>
    </message>
    <message>
        <source>&amp;Dark colours</source>
        <translation>Cores &amp;escuras</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>I&amp;dioma</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Fight again, with &amp;new luck</source>
        <translation>Lutar de novo, com &amp;nova sorte</translation>
    </message>
    <message>
        <source>The showing as a page that plays by &amp;itself…</source>
        <translation>A exibição como página que toca so&amp;zinha…</translation>
    </message>
    <message>
        <source>The showing as a &amp;video, with sound…</source>
        <translation>A exibição como &amp;vídeo, com som…</translation>
    </message>
    <message>
        <source>Export as a &amp;challenge…</source>
        <translation>Exportar como &amp;desafio…</translation>
    </message>
    <message>
        <source>Export with its &amp;mod…</source>
        <translation>Exportar com o seu &amp;mod…</translation>
    </message>
</context>
<context>
    <name>acies::app::TopBar</name>
    <message>
        <source>Views</source>
        <translation>Telas</translation>
    </message>
</context>
<context>
    <name>acies::planner::AboutForm</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>Começar do zero</translation>
    </message>
    <message>
        <source>Leaves only the troops that this mod adds or changes, and what they need</source>
        <translation>Deixa só as tropas que este mod acrescenta ou altera, e aquilo de que precisam</translation>
    </message>
</context>
<context>
    <name>acies::planner::AdvancedOptions</name>
    <message>
        <source>Change the plan</source>
        <translation>Mudar o plano</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>O plano todo</translation>
    </message>
    <message>
        <source>Change a line</source>
        <translation>Alterar uma linha</translation>
    </message>
    <message>
        <source>Further back</source>
        <translation>Mais atrás</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Vaga</translation>
    </message>
    <message>
        <source>Share of its troops</source>
        <translation>Parcela das tropas</translation>
    </message>
    <message>
        <source>Filled first by</source>
        <translation>Preferência</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>Ideia</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>Alinhar</translation>
    </message>
    <message>
        <source>with the enemy&apos;s end on the left</source>
        <translation>à ponta inimiga da esquerda</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>no meio</translation>
    </message>
    <message>
        <source>with the enemy&apos;s end on the right</source>
        <translation>à ponta inimiga da direita</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>its rank</source>
        <translation>pelo grau</translation>
    </message>
    <message>
        <source>Shares of the slots</source>
        <translation>Parcelas das vagas</translation>
    </message>
</context>
<context>
    <name>acies::planner::ArmyEditor</name>
    <message>
        <source>Change a side</source>
        <translation>Alterar um lado</translation>
    </message>
    <message>
        <source>Rename an army</source>
        <translation>Renomear um exército</translation>
    </message>
    <message>
        <source>Another army</source>
        <translation>Outro exército</translation>
    </message>
    <message>
        <source>Save the army as…</source>
        <translation>Salvar exército como…</translation>
    </message>
    <message>
        <source>Names and position</source>
        <translation>Nomes e posição</translation>
    </message>
    <message>
        <source>The side&apos;s name</source>
        <translation>Nome do lado</translation>
    </message>
    <message>
        <source>The army&apos;s name</source>
        <translation>Nome do exército</translation>
    </message>
    <message>
        <source>Offset to its right</source>
        <translation>Deslocamento à sua direita</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Contingents</source>
        <translation>Contingentes</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldados</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Experiência</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Add troops</source>
        <translation>Adicionar tropas</translation>
    </message>
    <message>
        <source>Remove troops</source>
        <translation>Remover tropas</translation>
    </message>
    <message>
        <source>%1 (%2 points a hundred)</source>
        <translation>%1 (%2 pontos o cento)</translation>
    </message>
    <message>
        <source>More about these troops</source>
        <translation>Mais sobre estas tropas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Tiredness, 0 to 1</source>
        <translation>Cansaço, 0 a 1</translation>
    </message>
    <message>
        <source>Missiles carried</source>
        <translation>Munição levada</translation>
    </message>
    <message>
        <source>They arrive after</source>
        <translation>Chegam após</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>já</translation>
    </message>
    <message>
        <source>The commander is with them</source>
        <translation>O comandante está com elas</translation>
    </message>
    <message>
        <source>They lie hidden</source>
        <translation>Ficam ocultas</translation>
    </message>
    <message>
        <source>They plant stakes</source>
        <translation>Fincam estacas</translation>
    </message>
    <message>
        <source>Change troops</source>
        <translation>Alterar tropas</translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 points</source>
        <translation>%1 soldados custam %2 pontos</translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 of %3 points</source>
        <translation>%1 soldados custam %2 de %3 pontos</translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 points: %3 too many</source>
        <translation>%1 soldados custam %2 pontos: %3 a mais</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>Plano: %1</translation>
    </message>
    <message>
        <source>+ Add troops</source>
        <translation>+ Novas tropas</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>acies::planner::ArmyShop</name>
    <message>
        <source>The enemy is planning…</source>
        <translation>O inimigo está planejando…</translation>
    </message>
    <message>
        <source>One block fewer of %1</source>
        <translation>Um bloco a menos de %1</translation>
    </message>
    <message>
        <source>One block more of %1</source>
        <translation>Um bloco a mais de %1</translation>
    </message>
    <message>
        <source>%1 for %2 points</source>
        <translation>%1 por %2 pontos</translation>
    </message>
    <message>
        <source>Points left: %1</source>
        <translation>Pontos restantes: %1</translation>
    </message>
    <message>
        <source>Take the army as it is, or change it. Light troops also scout.</source>
        <translation>Leve o exército como está, ou mude-o. Tropas leves também servem de batedores.</translation>
    </message>
    <message>
        <source>Among attempts with as many wins, the one with the cheapest army is best.</source>
        <translation>Entre tentativas com as mesmas vitórias, a melhor é a do exército mais barato.</translation>
    </message>
    <message>
        <source>These recruits join %1. Points that you do not spend are kept.</source>
        <translation>Estes recrutas se juntam a %1. Os pontos não gastos ficam guardados.</translation>
    </message>
    <message>
        <source>March with this army</source>
        <translation>Marchar com este exército</translation>
    </message>
</context>
<context>
    <name>acies::planner::BattleFile</name>
    <message>
        <source>Save the changes to the battle “%1”?</source>
        <translation>Salvar as alterações na batalha “%1”?</translation>
    </message>
    <message>
        <source>Save the battle</source>
        <translation>Salvar a batalha</translation>
    </message>
    <message>
        <source>This battle is fought by rules that are not saved. Save those too?</source>
        <translation>Esta batalha usa regras que não foram salvas. Salvá-las também?</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recarregar %1</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Recuperar o trabalho não salvo</translation>
    </message>
</context>
<context>
    <name>acies::planner::BriefingCard</name>
    <message>
        <source>Take the solution</source>
        <translation>Usar a solução</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>First, see this plan lose.</source>
        <translation>Primeiro, veja este plano perder.</translation>
    </message>
    <message>
        <source>Watch the defeat</source>
        <translation>Ver a derrota</translation>
    </message>
    <message>
        <source>Change the plan until it wins %1 of its battles.</source>
        <translation>Mude o plano até que ele vença %1 das batalhas.</translation>
    </message>
    <message>
        <source>To pass, change only your own plan. Undo the rest.</source>
        <translation>Para passar, mude só o seu plano. Desfaça o resto.</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Ver uma solução</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Quero uma dica</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Outra dica</translation>
    </message>
    <message>
        <source>✓ Passed!</source>
        <translation>✓ Passou!</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Voltar ao início</translation>
    </message>
    <message>
        <source>%1: won, losing %2</source>
        <translation>%1: vitória, perdendo %2</translation>
    </message>
    <message>
        <source>%1: not won, losing %2</source>
        <translation>%1: sem vitória, perdendo %2</translation>
    </message>
    <message>
        <source>%1 ★ best</source>
        <translation>%1 ★ a melhor</translation>
    </message>
    <message>
        <source>Take an earlier plan</source>
        <translation>Usar um plano anterior</translation>
    </message>
    <message>
        <source>Your attempts (%1)</source>
        <translation>Suas tentativas (%1)</translation>
    </message>
    <message>
        <source>Easy.</source>
        <translation>Fácil.</translation>
    </message>
    <message>
        <source>A fair fight.</source>
        <translation>Luta parelha.</translation>
    </message>
    <message>
        <source>Hard.</source>
        <translation>Difícil.</translation>
    </message>
    <message>
        <source>Goal: win, and lose less than %1 of the army.</source>
        <translation>Meta: vencer, perdendo menos de %1 do exército.</translation>
    </message>
    <message>
        <source>Goal: win the battle that %1 lost.</source>
        <translation>Meta: vencer a batalha que %1 perdeu.</translation>
    </message>
    <message>
        <source>That won, but not by this lesson&apos;s idea: %1.</source>
        <translation>Isso venceu, mas não pela ideia desta lição: %1.</translation>
    </message>
    <message>
        <source>The odds are good. Now fight, and win.</source>
        <translation>As chances são boas. Agora lute, e vença.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Lutar</translation>
    </message>
</context>
<context>
    <name>acies::planner::BrushBar</name>
    <message>
        <source>The brush&apos;s width</source>
        <translation>Largura do pincel</translation>
    </message>
    <message>
        <source> × 50 m</source>
        <translation> × 50 m</translation>
    </message>
    <message>
        <source>BRUSHES</source>
        <translation>PINCÉIS</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Elevar</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivelar</translation>
    </message>
    <message>
        <source>Move things</source>
        <translation>Mover coisas</translation>
    </message>
    <message>
        <source>Name a place</source>
        <translation>Nomear um lugar</translation>
    </message>
</context>
<context>
    <name>acies::planner::ComparePanel</name>
    <message>
        <source>A is your current plan. B is another plan, or the same plan under a mod. Both are run with the same random seeds.</source>
        <translation>A é o seu plano atual. B é outro plano, ou o mesmo plano com um mod. Ambos usam as mesmas sementes aleatórias.</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>A mod…</source>
        <translation>Um mod…</translation>
    </message>
    <message>
        <source>A plan file…</source>
        <translation>Arquivo de plano…</translation>
    </message>
    <message>
        <source>A mod&apos;s folder</source>
        <translation>Pasta de um mod</translation>
    </message>
    <message>
        <source>A plan</source>
        <translation>Um plano</translation>
    </message>
    <message>
        <source>With the mod %1</source>
        <translation>Com o mod %1</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batalhas</translation>
    </message>
</context>
<context>
    <name>acies::planner::ConfigDocument</name>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
    <message>
        <source>Save the changes to the config?</source>
        <translation>Salvar as mudanças na configuração?</translation>
    </message>
    <message>
        <source>A name for the mod&apos;s new folder</source>
        <translation>Um nome para a nova pasta do mod</translation>
    </message>
    <message>
        <source>my-mod</source>
        <translation>meu-mod</translation>
    </message>
</context>
<context>
    <name>acies::planner::ConfigTable</name>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Worked out from the other values. The strongest of a category go to its highest ranks.</source>
        <translation>Calculada a partir dos outros valores. Os mais fortes de uma categoria vão para os graus mais altos dela.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>Shipped: %1.</source>
        <translation>Valor incluído: %1.</translation>
    </message>
</context>
<context>
    <name>acies::planner::DemoView</name>
    <message>
        <source>Waiting…</source>
        <translation>Aguardando…</translation>
    </message>
</context>
<context>
    <name>acies::planner::DesignPage</name>
    <message>
        <source>The config (edited)</source>
        <translation>A configuração (editada)</translation>
    </message>
    <message>
        <source>The config</source>
        <translation>A configuração</translation>
    </message>
    <message>
        <source>&amp;Save the mod</source>
        <translation>&amp;Salvar o mod</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Desi&amp;gn</source>
        <translation>Desi&amp;gn</translation>
    </message>
    <message>
        <source>Export as one file</source>
        <translation>Exportar como um só arquivo</translation>
    </message>
    <message>
        <source>Exported. A friend can drop the file on the window.</source>
        <translation>Exportado. Um amigo pode soltar o arquivo na janela.</translation>
    </message>
</context>
<context>
    <name>acies::planner::DesignView</name>
    <message>
        <source>The designer&apos;s tools</source>
        <translation>As ferramentas do designer</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variação</translation>
    </message>
    <message>
        <source>History</source>
        <translation>História</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Start a mod…</source>
        <translation>Criar um mod…</translation>
    </message>
    <message>
        <source>&amp;Open a mod…</source>
        <translation>&amp;Abrir um mod…</translation>
    </message>
    <message>
        <source>A mod&apos;s folder</source>
        <translation>Pasta de um mod</translation>
    </message>
    <message>
        <source>&amp;Show its files</source>
        <translation>&amp;Mostrar os arquivos</translation>
    </message>
    <message>
        <source>&amp;Close it</source>
        <translation>&amp;Fechar o mod</translation>
    </message>
    <message>
        <source>Mod: %1</source>
        <translation>Mod: %1</translation>
    </message>
    <message>
        <source>No mod is open</source>
        <translation>Nenhum mod aberto</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Writes the mod as one file, which a friend drops on the window</source>
        <translation>Grava o mod como um só arquivo, que um amigo solta na janela</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>Abrir o &amp;exemplo</translation>
    </message>
</context>
<context>
    <name>acies::planner::DocumentSaver</name>
    <message>
        <source>%1 has been deleted or renamed. Save to keep what is on the screen.</source>
        <translation>%1 foi apagado ou renomeado. Salve para guardar o que está na tela.</translation>
    </message>
    <message>
        <source>%1. The file was not reloaded.</source>
        <translation>%1. O arquivo não foi recarregado.</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window too. Saving will ask which version to keep.</source>
        <translation>%1 também foi alterado fora desta janela. Ao salvar, você escolherá qual versão manter.</translation>
    </message>
</context>
<context>
    <name>acies::planner::EntryBar</name>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplicar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>%1 2</source>
        <translation>%1 2</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Adicionar uma imagem</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>Imagens SVG (*.svg)</translation>
    </message>
</context>
<context>
    <name>acies::planner::FieldEditor</name>
    <message>
        <source>The arrow keys move the brush, and Space paints.</source>
        <translation>As setas movem o pincel, e Espaço pinta.</translation>
    </message>
    <message>
        <source>Paint the field</source>
        <translation>Pintar o campo</translation>
    </message>
    <message>
        <source>Drag to move this army&apos;s ground.</source>
        <translation>Arraste para mover o terreno deste exército.</translation>
    </message>
    <message>
        <source>Add a landmark</source>
        <translation>Adicionar um marco</translation>
    </message>
    <message>
        <source>Move a landmark</source>
        <translation>Mover um marco</translation>
    </message>
    <message>
        <source>Move an army</source>
        <translation>Mover um exército</translation>
    </message>
</context>
<context>
    <name>acies::planner::FileCard</name>
    <message>
        <source>Use this plan</source>
        <translation>Usar este plano</translation>
    </message>
    <message>
        <source>Use this army</source>
        <translation>Usar este exército</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Com %1</translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation>✓ Concluída</translation>
    </message>
</context>
<context>
    <name>acies::planner::FileOpener</name>
    <message>
        <source>%1 was saved in the battle %2, which cannot be opened now. It was loaded into the current battle instead.</source>
        <translation>%1 foi salvo na batalha %2, que não pode ser aberta agora. Por isso, foi carregado na batalha atual.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Acies files (%1);;All files (*)</source>
        <translation>Arquivos do Acies (%1);;Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>acies::planner::FormationBoard</name>
    <message>
        <source>Mirror</source>
        <translation>Espelhar</translation>
    </message>
    <message>
        <source>Swap left and right in the whole plan (Ctrl+M)</source>
        <translation>Trocar esquerda e direita no plano todo (Ctrl+M)</translation>
    </message>
    <message>
        <source>+ Add a line</source>
        <translation>+ Nova linha</translation>
    </message>
    <message>
        <source>Add a line: %1</source>
        <translation>Nova linha: %1</translation>
    </message>
    <message>
        <source>Move a slot</source>
        <translation>Mover uma vaga</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Vagas</translation>
    </message>
    <message>
        <source>Show the slots and ranks, which fit the plan to any army</source>
        <translation>Mostrar as vagas e os graus, que ajustam o plano a qualquer exército</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Adicionar uma linha</translation>
    </message>
</context>
<context>
    <name>acies::planner::FormationDrag</name>
    <message>
        <source>Duplicate a line</source>
        <translation>Duplicar uma linha</translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation>Mover uma linha</translation>
    </message>
    <message>
        <source>Choose troops</source>
        <translation>Escolher tropas</translation>
    </message>
    <message>
        <source>Move a slot</source>
        <translation>Mover uma vaga</translation>
    </message>
</context>
<context>
    <name>acies::planner::HistoryPanel</name>
    <message>
        <source>Run the battles</source>
        <translation>Travar as batalhas</translation>
    </message>
    <message>
        <source>The historical battles</source>
        <translation>As batalhas históricas</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalha</translation>
    </message>
    <message>
        <source>The real winner wins</source>
        <translation>Vence quem venceu</translation>
    </message>
    <message>
        <source>The winner&apos;s losses</source>
        <translation>Baixas do vencedor</translation>
    </message>
    <message>
        <source>The loser&apos;s losses</source>
        <translation>Baixas do perdedor</translation>
    </message>
    <message>
        <source>Episodes seen</source>
        <translation>Episódios vistos</translation>
    </message>
    <message>
        <source>Does your config still agree with history? Each battle is fought from both ends of the field. A figure that differs is shown as shipped config → your config. ✓ marks losses within the historical range.</source>
        <translation>Sua configuração ainda concorda com a história? Cada batalha é travada a partir das duas pontas do campo. Um número que difere aparece como configuração original → sua configuração. ✓ marca baixas dentro da faixa histórica.</translation>
    </message>
    <message>
        <source>The config has changed, so these figures are out of date.</source>
        <translation>A configuração mudou, e por isso estes números estão desatualizados.</translation>
    </message>
    <message>
        <source>Of %1 battles, the real winner wins %2, and the losses are in range in %3. Of %4 episodes, %5 are seen.</source>
        <translation>De %1 batalhas, o vencedor histórico ganha %2, e as baixas ficam na faixa em %3. Episódios vistos: %5 de %4.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batalhas</translation>
    </message>
</context>
<context>
    <name>acies::planner::ImportMenu</name>
    <message>
        <source>From a &amp;file…</source>
        <translation>De um &amp;arquivo…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>This battle&apos;s &amp;own</source>
        <translation>O &amp;desta batalha</translation>
    </message>
    <message>
        <source>Computer general: %1</source>
        <translation>General virtual: %1</translation>
    </message>
    <message>
        <source>Change the field</source>
        <translation>Alterar o campo</translation>
    </message>
    <message>
        <source>Take another plan</source>
        <translation>Usar outro plano</translation>
    </message>
    <message>
        <source>Take another army</source>
        <translation>Usar outro exército</translation>
    </message>
    <message>
        <source>The computer general is planning…</source>
        <translation>O general virtual está planejando…</translation>
    </message>
</context>
<context>
    <name>acies::planner::LandmarkForm</name>
    <message>
        <source>Move a landmark</source>
        <translation>Mover um marco</translation>
    </message>
    <message>
        <source>Remove this landmark</source>
        <translation>Remover este marco</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Nome dele</translation>
    </message>
    <message>
        <source>East of the middle</source>
        <translation>A leste do meio</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>North of the middle</source>
        <translation>Ao norte do meio</translation>
    </message>
    <message>
        <source>LANDMARKS</source>
        <translation>MARCOS</translation>
    </message>
    <message>
        <source>Add a landmark</source>
        <translation>Adicionar um marco</translation>
    </message>
    <message>
        <source>Remove a landmark</source>
        <translation>Remover um marco</translation>
    </message>
    <message>
        <source>Name a landmark</source>
        <translation>Nomear um marco</translation>
    </message>
    <message>
        <source>+ Add a landmark</source>
        <translation>+ Adicionar um marco</translation>
    </message>
    <message>
        <source>An objective</source>
        <translation>Um objetivo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Held by the south</source>
        <translation>Em poder do sul</translation>
    </message>
    <message>
        <source>Held by the north</source>
        <translation>Em poder do norte</translation>
    </message>
</context>
<context>
    <name>acies::planner::LineActions</name>
    <message>
        <source>Cu&amp;t the line</source>
        <translation>Recor&amp;tar a linha</translation>
    </message>
    <message>
        <source>&amp;Copy the line</source>
        <translation>&amp;Copiar a linha</translation>
    </message>
    <message>
        <source>&amp;Paste behind the line</source>
        <translation>Co&amp;lar atrás da linha</translation>
    </message>
    <message>
        <source>&amp;Duplicate the line</source>
        <translation>D&amp;uplicar a linha</translation>
    </message>
    <message>
        <source>Duplicate a line</source>
        <translation>Duplicar uma linha</translation>
    </message>
    <message>
        <source>Remo&amp;ve the line</source>
        <translation>Remo&amp;ver a linha</translation>
    </message>
    <message>
        <source>Move it &amp;forward</source>
        <translation>Mover para a &amp;frente</translation>
    </message>
    <message>
        <source>Move it &amp;back</source>
        <translation>Mover para trá&amp;s</translation>
    </message>
    <message>
        <source>Move it to the &amp;left</source>
        <translation>Mover para a &amp;esquerda</translation>
    </message>
    <message>
        <source>Move it to the ri&amp;ght</source>
        <translation>Mover para a d&amp;ireita</translation>
    </message>
    <message>
        <source>&amp;Mirror the plan</source>
        <translation>Es&amp;pelhar o plano</translation>
    </message>
    <message>
        <source>Mirror the plan</source>
        <translation>Espelhar o plano</translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation>Mover uma linha</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Remove a line</source>
        <translation>Remover uma linha</translation>
    </message>
    <message>
        <source>&amp;Split the line</source>
        <translation>Divid&amp;ir a linha</translation>
    </message>
    <message>
        <source>Split a line</source>
        <translation>Dividir uma linha</translation>
    </message>
    <message>
        <source>St&amp;art from an empty plan</source>
        <translation>Começar de um plano va&amp;zio</translation>
    </message>
    <message>
        <source>Remove every line</source>
        <translation>Remover todas as linhas</translation>
    </message>
    <message>
        <source>Change a line</source>
        <translation>Mudar uma linha</translation>
    </message>
    <message>
        <source>Make it &amp;wider</source>
        <translation>Deixá-la mais lar&amp;ga</translation>
    </message>
    <message>
        <source>Make it d&amp;eeper</source>
        <translation>Deixá-la mais f&amp;unda</translation>
    </message>
    <message>
        <source>Set it back 50 m</source>
        <translation>Recuá-la 50 m</translation>
    </message>
    <message>
        <source>Bring it forward 50 m</source>
        <translation>Adiantá-la 50 m</translation>
    </message>
    <message>
        <source>Select the &amp;next line</source>
        <translation>Selecionar a pró&amp;xima linha</translation>
    </message>
    <message>
        <source>Select the prev&amp;ious line</source>
        <translation>Selecionar a linha anter&amp;ior</translation>
    </message>
    <message>
        <source>G&amp;o to the line&apos;s rules</source>
        <translation>Ir às re&amp;gras da linha</translation>
    </message>
</context>
<context>
    <name>acies::planner::LineCard</name>
    <message>
        <source>Move, copy or duplicate this line</source>
        <translation>Mover, copiar ou duplicar esta linha</translation>
    </message>
    <message>
        <source>Remove this line (Delete)</source>
        <translation>Remover esta linha (Delete)</translation>
    </message>
    <message>
        <source>Remove a line</source>
        <translation>Remover uma linha</translation>
    </message>
</context>
<context>
    <name>acies::planner::LinePanel</name>
    <message>
        <source>Add a rule</source>
        <translation>Adicionar uma regra</translation>
    </message>
    <message>
        <source>Last battle: %1</source>
        <translation>Última batalha: %1</translation>
    </message>
    <message>
        <source>%1 %2 have no slot. They will wait behind the center.</source>
        <translation>%1 %2 não têm vaga. Vão esperar atrás do centro.</translation>
    </message>
    <message>
        <source>Give them a line</source>
        <translation>Dar-lhes uma linha</translation>
    </message>
    <message>
        <source>Change a line</source>
        <translation>Mudar uma linha</translation>
    </message>
    <message>
        <source>The line&apos;s name</source>
        <translation>O nome da linha</translation>
    </message>
    <message>
        <source>Until a rule applies, the line defends.</source>
        <translation>Até uma regra valer, a linha defende.</translation>
    </message>
    <message>
        <source>Name a line</source>
        <translation>Nomear uma linha</translation>
    </message>
    <message>
        <source>Blocks deep</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Set back</source>
        <translation>Recuo</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Drag troops from below the map onto your half of the field.</source>
        <translation>Arraste tropas de baixo do mapa para a sua metade do campo.</translation>
    </message>
    <message>
        <source>+ Add a rule, or drag an arrow</source>
        <translation>+ Nova regra, ou arraste uma seta</translation>
    </message>
    <message>
        <source>A line has at most %1 rules</source>
        <translation>Uma linha tem no máximo %1 regras</translation>
    </message>
    <message>
        <source>Applies in none of %1 rehearsals.</source>
        <translation>Não vale em nenhum de %1 ensaios.</translation>
    </message>
    <message>
        <source>Applies in %1 of %2 rehearsals, at about %3.</source>
        <translation>Vale em %1 de %2 ensaios, por volta de %3.</translation>
    </message>
    <message>
        <source>In place by %1.</source>
        <translation>Em posição aos %1.</translation>
    </message>
    <message>
        <source>Rule %1 wins while both apply.</source>
        <translation>A regra %1 vence enquanto as duas valem.</translation>
    </message>
    <message>
        <source>The higher number wins, so it replaces rule %1.</source>
        <translation>O número mais alto vence, e por isso ela substitui a regra %1.</translation>
    </message>
</context>
<context>
    <name>acies::planner::LiveOdds</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Take the suggested plan</source>
        <translation>Usar o plano sugerido</translation>
    </message>
    <message>
        <source>This battle cannot be fought as it stands.</source>
        <translation>Esta batalha não pode ser travada como está.</translation>
    </message>
    <message>
        <source>%1–%2, %3 battles</source>
        <translation>%1–%2, %3 batalhas</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Lutando…</translation>
    </message>
    <message>
        <source>Live odds are off. The View menu turns them on.</source>
        <translation>As chances ao vivo estão desligadas. Ligue-as no menu Exibir.</translation>
    </message>
    <message>
        <source>%1; %2 before this edit</source>
        <translation>%1; %2 antes da mudança</translation>
    </message>
    <message>
        <source>wins against %1</source>
        <translation>de vitórias contra %1</translation>
    </message>
    <message>
        <source>Change since the last edit: %1 points</source>
        <translation>Variação desde a última mudança: %1 pontos</translation>
    </message>
    <message>
        <source>Trying changes…</source>
        <translation>Testando mudanças…</translation>
    </message>
    <message>
        <source>No single change was found that helps. “Suggest” in the Odds view tries several together.</source>
        <translation>Nenhuma mudança isolada ajudou. “Sugerir”, na tela Chances, tenta várias juntas.</translation>
    </message>
    <message>
        <source>Watch a typical battle</source>
        <translation>Ver uma batalha típica</translation>
    </message>
    <message>
        <source>Suggest a change</source>
        <translation>Sugerir mudança</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>Fazer a mudança</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <translation>Continuar procurando</translation>
    </message>
    <message>
        <source>warmer</source>
        <translation>mais quente</translation>
    </message>
    <message>
        <source>colder</source>
        <translation>mais frio</translation>
    </message>
    <message>
        <source>No clear change in wins, but with the same luck the battles go better than before this edit.</source>
        <translation>As vitórias não mudaram claramente, mas com a mesma sorte as batalhas vão melhor do que antes desta edição.</translation>
    </message>
    <message>
        <source>No clear change in wins, but with the same luck the battles go worse than before this edit.</source>
        <translation>As vitórias não mudaram claramente, mas com a mesma sorte as batalhas vão pior do que antes desta edição.</translation>
    </message>
    <message>
        <source>Watch a battle</source>
        <translation>Ver batalha</translation>
    </message>
</context>
<context>
    <name>acies::planner::MatchupMap</name>
    <message>
        <source>Type against type</source>
        <translation>Tipo contra tipo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
</context>
<context>
    <name>acies::planner::MatchupsPanel</name>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Mark changes</source>
        <translation>Marcar mudanças</translation>
    </message>
    <message>
        <source>by the last edit</source>
        <translation>da última edição</translation>
    </message>
    <message>
        <source>from the shipped config</source>
        <translation>em relação à configuração original</translation>
    </message>
    <message>
        <source>Point at a cell to read it, and click it to watch.</source>
        <translation>Aponte para uma célula para lê-la, e clique para assistir.</translation>
    </message>
    <message>
        <source>Each cell is the row&apos;s score against the column, in %: at equal cost, each under its best order, over %1 battles. A draw counts as half.</source>
        <translation>Cada célula é a pontuação da linha contra a coluna, em %: com custo igual, cada uma com sua melhor ordem, em %1 batalhas. Um empate vale metade.</translation>
    </message>
    <message>
        <source>Fighting… %1</source>
        <translation>Lutando… %1</translation>
    </message>
    <message>
        <source>%1 against %2: %3 to %4</source>
        <translation>%1 contra %2: de %3 para %4</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Only mine</source>
        <translation>Só os meus</translation>
    </message>
    <message>
        <source>Only my new and changed types</source>
        <translation>Só os meus tipos novos e alterados</translation>
    </message>
    <message>
        <source>The types to price</source>
        <translation>Os tipos a avaliar</translation>
    </message>
    <message>
        <source>All of mine</source>
        <translation>Todos os meus</translation>
    </message>
    <message>
        <source>Find the fair cost</source>
        <translation>Achar o custo justo</translation>
    </message>
    <message>
        <source>Sets the cost at which the mean score is 50%. Undo takes it back</source>
        <translation>Define o custo com que a pontuação média é 50%. Desfazer reverte</translation>
    </message>
    <message>
        <source>No type differs from the shipped config yet.</source>
        <translation>Nenhum tipo difere ainda da configuração original.</translation>
    </message>
    <message>
        <source>Trying costs…</source>
        <translation>Testando custos…</translation>
    </message>
    <message>
        <source>Set the fair costs</source>
        <translation>Definir os custos justos</translation>
    </message>
</context>
<context>
    <name>acies::planner::ModErrors</name>
    <message>
        <source>The mod&apos;s errors</source>
        <translation>Os erros do mod</translation>
    </message>
    <message>
        <source>The mod takes away troops or ground that this battle has, so this battle keeps its earlier rules. Open another battle, or start a new one.</source>
        <translation>O mod retira tropas ou terrenos que esta batalha tem, e por isso ela mantém as regras anteriores. Abra outra batalha ou comece uma nova.</translation>
    </message>
    <message>
        <source>The mod has errors. Until they are fixed, the last config that worked stays in use.</source>
        <translation>O mod tem erros. Até que sejam corrigidos, continua em uso a última configuração que funcionou.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
</context>
<context>
    <name>acies::planner::OddsPage</name>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Chances</translation>
    </message>
</context>
<context>
    <name>acies::planner::OddsPanel</name>
    <message>
        <source>Battles</source>
        <translation>Batalhas</translation>
    </message>
    <message>
        <source>“%1” against “%2”</source>
        <translation>“%1” contra “%2”</translation>
    </message>
    <message>
        <source>One battle can be won by luck. This runs your plan against the enemy&apos;s many times, each with other luck.</source>
        <translation>Uma batalha pode ser ganha por sorte. Isto põe seu plano contra o do inimigo muitas vezes, cada uma com outra sorte.</translation>
    </message>
</context>
<context>
    <name>acies::planner::OddsView</name>
    <message>
        <source>Studies</source>
        <translation>Estudos</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Sugerir</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>acies::planner::Page</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save the plan &amp;as…</source>
        <translation>Salvar o plano &amp;como…</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (editado)</translation>
    </message>
</context>
<context>
    <name>acies::planner::PieceFile</name>
    <message>
        <source>Save the changes to the plan for %1?</source>
        <translation>Salvar as alterações no plano do lado “%1”?</translation>
    </message>
    <message>
        <source>Save the changes to the army of %1?</source>
        <translation>Salvar as alterações no exército do lado “%1”?</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Salvar o plano</translation>
    </message>
    <message>
        <source>Save the army</source>
        <translation>Salvar o exército</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recarregar %1</translation>
    </message>
</context>
<context>
    <name>acies::planner::PlanMap</name>
    <message>
        <source>Each gesture on the map is also in the Edit menu or in the line&apos;s rules.</source>
        <translation>Cada gesto no mapa também está no menu Editar ou nas regras da linha.</translation>
    </message>
    <message>
        <source>This line has no room for another rule</source>
        <translation>Esta linha não tem espaço para outra regra</translation>
    </message>
    <message>
        <source>This sector has no room for another line</source>
        <translation>Este setor não tem espaço para outra linha</translation>
    </message>
</context>
<context>
    <name>acies::planner::PlanPage</name>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plano</translation>
    </message>
</context>
<context>
    <name>acies::planner::PlanView</name>
    <message>
        <source>Show the briefing</source>
        <translation>Mostrar a situação</translation>
    </message>
    <message>
        <source>Your &amp;army</source>
        <translation>&amp;Seu exército</translation>
    </message>
    <message>
        <source>The &amp;enemy&apos;s army</source>
        <translation>O exército &amp;inimigo</translation>
    </message>
    <message>
        <source>The &amp;field</source>
        <translation>O &amp;campo</translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation>Lado: %1</translation>
    </message>
    <message>
        <source>Against: %1</source>
        <translation>Contra: %1</translation>
    </message>
    <message>
        <source>Try with…</source>
        <translation>Testar com…</translation>
    </message>
</context>
<context>
    <name>acies::planner::PlanningScreen</name>
    <message>
        <source>Other games</source>
        <translation>Outros jogos</translation>
    </message>
    <message>
        <source>Show the briefing</source>
        <translation>Mostrar a situação</translation>
    </message>
    <message>
        <source>Back to the scouts&apos; report</source>
        <translation>Voltar ao relato dos batedores</translation>
    </message>
    <message>
        <source>Take advice</source>
        <translation>Pedir conselho</translation>
    </message>
    <message>
        <source>Makes the one change that helps most against the worst case. Undo takes it back</source>
        <translation>Faz a mudança que mais ajuda contra o pior caso. Desfazer a retira</translation>
    </message>
    <message>
        <source>March away</source>
        <translation>Retirar-se</translation>
    </message>
    <message>
        <source>Fight (F5)</source>
        <translation>Lutar (F5)</translation>
    </message>
    <message>
        <source>Reading the odds…</source>
        <translation>Medindo as chances…</translation>
    </message>
    <message>
        <source>Give up this field and its reward? The army stays whole, and it counts as no defeat.</source>
        <translation>Abrir mão deste campo e de sua recompensa? O exército fica inteiro, e não conta como derrota.</translation>
    </message>
    <message>
        <source>Your own guess</source>
        <translation>Seu palpite</translation>
    </message>
    <message>
        <source>Trying changes…</source>
        <translation>Testando mudanças…</translation>
    </message>
    <message>
        <source>Take the advice</source>
        <translation>Seguir o conselho</translation>
    </message>
    <message>
        <source>Read the odds (%1 left)</source>
        <translation>Medir chances (restam %1)</translation>
    </message>
    <message>
        <source>Back to your own plan</source>
        <translation>Voltar ao seu plano</translation>
    </message>
    <message>
        <source>Guess their plan</source>
        <translation>Supor o plano deles</translation>
    </message>
    <message>
        <source>Show “%1” on the map</source>
        <translation>Mostrar “%1” no mapa</translation>
    </message>
    <message>
        <source>You are writing a plan for the enemy. The next reading will test yours against it.</source>
        <translation>Você está escrevendo um plano para o inimigo. A próxima medição testará o seu contra ele.</translation>
    </message>
    <message>
        <source>The odds are read against plans that this enemy might use. A win without help earns a star.</source>
        <translation>As chances são medidas contra planos que este inimigo pode usar. Vencer sem ajuda vale uma estrela.</translation>
    </message>
    <message>
        <source>There is no help in this game. Fight when you are ready.</source>
        <translation>Não há ajuda neste jogo. Lute quando quiser.</translation>
    </message>
    <message>
        <source>against what they might do; worst case %1</source>
        <translation>contra o que eles podem fazer; pior caso %1</translation>
    </message>
    <message>
        <source>at the last reading; worst case %1</source>
        <translation>na última medição; pior caso %1</translation>
    </message>
    <message>
        <source>%1 since the reading before</source>
        <translation>%1 desde a leitura anterior</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Planos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>No single change helps against the worst cases without harming the rest.</source>
        <translation>Nenhuma mudança isolada ajuda nos piores casos sem prejudicar os outros.</translation>
    </message>
</context>
<context>
    <name>acies::planner::PlayPage</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play a &amp;game</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Lutando…</translation>
    </message>
    <message>
        <source>This replaces your unfinished game, “%1”. Go on?</source>
        <translation>Isto substitui seu jogo inacabado, “%1”. Continuar?</translation>
    </message>
    <message>
        <source>Checking the answer…</source>
        <translation>Conferindo a resposta…</translation>
    </message>
    <message>
        <source>This answer to challenge %1 is true. %2</source>
        <translation>Esta resposta ao desafio %1 é verdadeira. %2</translation>
    </message>
    <message>
        <source>Export as a challenge</source>
        <translation>Exportar como desafio</translation>
    </message>
    <message>
        <source>Saved, as challenge %1. Acies will not show your friend the plan, but anyone who reads the file can see it.</source>
        <translation>Salvo, como desafio %1. O Acies não mostrará o plano ao seu amigo, mas quem ler o arquivo poderá vê-lo.</translation>
    </message>
    <message>
        <source>Save your answer</source>
        <translation>Salvar sua resposta</translation>
    </message>
</context>
<context>
    <name>acies::planner::PlayView</name>
    <message>
        <source>Other games</source>
        <translation>Outros jogos</translation>
    </message>
    <message>
        <source>This game is saved, and can be continued later</source>
        <translation>Este jogo está salvo, e pode ser continuado depois</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Batalha rápida</translation>
    </message>
    <message>
        <source>A new field, two armies of one period, and one battle.</source>
        <translation>Um campo novo, dois exércitos da mesma época, e uma batalha.</translation>
    </message>
    <message>
        <source>Today&apos;s battle</source>
        <translation>Batalha do dia</translation>
    </message>
    <message>
        <source>Everyone who plays today gets the same field and armies.</source>
        <translation>Todos que jogam hoje recebem o mesmo campo e os mesmos exércitos.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>The best of five on one field. After each round, both sides think again.</source>
        <translation>Melhor de cinco no mesmo campo. Após cada rodada, os dois lados repensam.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>Six battles with one army, against a general who remembers.</source>
        <translation>Seis batalhas com um só exército, contra um general que tem memória.</translation>
    </message>
    <message>
        <source>The opponent, outside a campaign</source>
        <translation>O adversário, fora de uma campanha</translation>
    </message>
    <message>
        <source>Help in each round</source>
        <translation>Ajuda em cada rodada</translation>
    </message>
    <message>
        <source>Three readings of the odds, and one piece of advice</source>
        <translation>Três medições das chances, e um conselho</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Play against the computer</source>
        <translation>Jogar contra o computador</translation>
    </message>
    <message>
        <source>Neither general sees the other&apos;s plan. To answer a friend&apos;s challenge, open its file.</source>
        <translation>Nenhum general vê o plano do outro. Para responder ao desafio de um amigo, abra o arquivo.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 pontos</translation>
    </message>
    <message>
        <source>Defend here</source>
        <translation>Defender aqui</translation>
    </message>
    <message>
        <source>Attack here</source>
        <translation>Atacar aqui</translation>
    </message>
    <message>
        <source>The enemy, worth %1 points: %2.</source>
        <translation>O inimigo, que vale %1 pontos: %2.</translation>
    </message>
    <message>
        <source>A victory brings %1.</source>
        <translation>Uma vitória rende %1.</translation>
    </message>
    <message>
        <source>Your army is worth %1 points, and you have %2 to spend. Defeats that you can still bear: %3.</source>
        <translation>Seu exército vale %1 pontos, e você tem %2 para gastar. Derrotas que ainda pode suportar: %3.</translation>
    </message>
    <message>
        <source>Choose your next field</source>
        <translation>Escolha o próximo campo</translation>
    </message>
    <message>
        <source>Points to spend: %1.</source>
        <translation>Pontos para gastar: %1.</translation>
    </message>
    <message>
        <source>You lost %1, and the enemy %2</source>
        <translation>Você perdeu %1, e o inimigo %2</translation>
    </message>
    <message>
        <source>Play another</source>
        <translation>Jogar outra</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next battle</source>
        <translation>Próxima batalha</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Save your answer…</source>
        <translation>Salvar sua resposta…</translation>
    </message>
    <message>
        <source>Challenge a friend with this plan…</source>
        <translation>Desafiar um amigo com este plano…</translation>
    </message>
    <message>
        <source>The enemy is planning…</source>
        <translation>O inimigo está planejando…</translation>
    </message>
</context>
<context>
    <name>acies::planner::Preview</name>
    <message>
        <source>The strongest of their category: they go to its highest rank.</source>
        <translation>Os mais fortes da categoria: vão para o grau mais alto dela.</translation>
    </message>
</context>
<context>
    <name>acies::planner::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash, since no copy of it can be kept in %1.</source>
        <translation>O trabalho não salvo não sobreviveria a uma falha, pois não é possível guardar uma cópia dele em %1.</translation>
    </message>
</context>
<context>
    <name>acies::planner::RehearsalBar</name>
    <message>
        <source>Rehearse</source>
        <translation>Ensaiar</translation>
    </message>
    <message>
        <source>Shows where everyone will be, in one battle fought with this plan</source>
        <translation>Mostra onde todos estarão, numa batalha travada com este plano</translation>
    </message>
    <message>
        <source>Time in the rehearsal</source>
        <translation>Tempo do ensaio</translation>
    </message>
</context>
<context>
    <name>acies::planner::ReplayController</name>
    <message>
        <source>Fighting… %1 into the battle</source>
        <translation>Lutando… %1 de batalha</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar com</translation>
    </message>
    <message>
        <source>Replays (*.replay);;All files (*)</source>
        <translation>Replays (*.replay);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>&amp;Go on with the game</source>
        <translation>Con&amp;tinuar o jogo</translation>
    </message>
    <message>
        <source>&amp;Back to the lesson</source>
        <translation>&amp;Voltar à lição</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>Mudar o &amp;plano</translation>
    </message>
</context>
<context>
    <name>acies::planner::ReplayFile</name>
    <message>
        <source>%1 exists already, and has notes (%2). Replace it, and lose those?</source>
        <translation>%1 já existe, e tem notas (%2). Substituí-lo e perdê-las?</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Salvar o replay</translation>
    </message>
    <message>
        <source>This battle has notes, and its replay is not saved. Save it?</source>
        <translation>Esta batalha tem notas, e seu replay não foi salvo. Deseja salvá-lo?</translation>
    </message>
</context>
<context>
    <name>acies::planner::RuleCard</name>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>How far</source>
        <translation>Até onde</translation>
    </message>
    <message>
        <source>Preferred target</source>
        <translation>Alvo preferido</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Regra %1: %2</translation>
    </message>
    <message>
        <source>Add to this rule, reorder it or remove it</source>
        <translation>Completar esta regra, reordená-la ou removê-la</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Quanto</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Sinal</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>a até %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <comment>losses mount to 5%</comment>
        <translation>até %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <comment>ground is lost by 30 m</comment>
        <translation>em %1</translation>
    </message>
    <message>
        <source>Where the event is looked for</source>
        <translation>Onde o evento é procurado</translation>
    </message>
    <message>
        <source>counting our %1</source>
        <translation>contando nossa %1</translation>
    </message>
    <message>
        <source>counting their %1</source>
        <translation>contando só %1 deles</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>keep station on %1</source>
        <translation>acompanhar %1</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>ir até %1</translation>
    </message>
    <message>
        <source>then to %1</source>
        <translation>depois até %1</translation>
    </message>
    <message>
        <source>face %1</source>
        <translation>virar para %1</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>form %1</source>
        <translation>formar %1</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formação</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>e %1</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>então %1</translation>
    </message>
    <message>
        <source>going for their %1</source>
        <translation>visando %1</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>at a run</source>
        <translation>correndo</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Perseguição</translation>
    </message>
    <message>
        <source>without pursuing</source>
        <translation>sem perseguir</translation>
    </message>
    <message>
        <source>and give the signal %1</source>
        <translation>e dar o sinal %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>for %1</source>
        <comment>for 5 min</comment>
        <translation>por %1</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>a cada %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>só até quando %1</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 depois que %2</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Quando %1</translation>
    </message>
</context>
<context>
    <name>acies::planner::RulebookPanel</name>
    <message>
        <source>The rulebook</source>
        <translation>O manual de regras</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Salvar em HTML…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar em PDF…</translation>
    </message>
    <message>
        <source>CALCULATOR</source>
        <translation>CALCULADORA</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Its experience</source>
        <translation>Sua experiência</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Struck in the</source>
        <translation>Face atingida</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The soldiers that a full block can expect to lose to a full, fresh one. The figure after ± is the standard deviation, from luck in each battle and in each attack.</source>
        <translation>Os soldados que um bloco completo pode esperar perder para outro completo e descansado. O número depois de ± é o desvio padrão, devido à sorte em cada batalha e em cada ataque.</translation>
    </message>
    <message>
        <source>Save the rulebook</source>
        <translation>Salvar o manual de regras</translation>
    </message>
</context>
<context>
    <name>acies::planner::SettingForm</name>
    <message>
        <source>Change the battle</source>
        <translation>Alterar a batalha</translation>
    </message>
    <message>
        <source>Change the field</source>
        <translation>Alterar o campo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Points for each army</source>
        <translation>Pontos por exército</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sem limite</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>Oeste a leste</translation>
    </message>
    <message>
        <source> × 50 m</source>
        <translation> × 50 m</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>Norte a sul</translation>
    </message>
    <message>
        <source>Between the armies</source>
        <translation>Entre os exércitos</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Height, nightfall and blocks</source>
        <translation>Altura, anoitecer e blocos</translation>
    </message>
    <message>
        <source>One step of height</source>
        <translation>Degrau de altura</translation>
    </message>
    <message>
        <source>Night falls after</source>
        <translation>Anoitece após</translation>
    </message>
    <message>
        <source>Soldiers in a block</source>
        <translation>Soldados por bloco</translation>
    </message>
    <message>
        <source>by their type</source>
        <translation>pelo tipo</translation>
    </message>
    <message>
        <source> hours</source>
        <translation> horas</translation>
    </message>
</context>
<context>
    <name>acies::planner::SetupPage</name>
    <message>
        <source>&amp;Save the battle</source>
        <translation>&amp;Salvar a batalha</translation>
    </message>
    <message>
        <source>Save the battle &amp;as…</source>
        <translation>Salvar a batalha &amp;como…</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Set &amp;up</source>
        <translation>Ce&amp;nário</translation>
    </message>
</context>
<context>
    <name>acies::planner::SetupView</name>
    <message>
        <source>What to edit</source>
        <translation>O que editar</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalha</translation>
    </message>
    <message>
        <source>Army: %1</source>
        <translation>Exército: %1</translation>
    </message>
</context>
<context>
    <name>acies::planner::SlotTile</name>
    <message>
        <source>Slot %1: %2, rank %3</source>
        <translation>Vaga %1: %2, grau %3</translation>
    </message>
    <message>
        <source>Slot %1: %2</source>
        <translation>Vaga %1: %2</translation>
    </message>
    <message>
        <source>%1 %2, %3</source>
        <translation>%1 %2, %3</translation>
    </message>
    <message>
        <source>Click to choose the troops, or drag to move them.</source>
        <translation>Clique para escolher as tropas, ou arraste para movê-las.</translation>
    </message>
    <message>
        <source>The dots set the rank: the strongest troops go to the highest.</source>
        <translation>Os pontos definem o grau: as tropas mais fortes vão para o mais alto.</translation>
    </message>
    <message>
        <source>Set a rank</source>
        <translation>Definir um grau</translation>
    </message>
    <message>
        <source>none in this army</source>
        <translation>não há no exército</translation>
    </message>
    <message>
        <source>Choose troops</source>
        <translation>Escolher tropas</translation>
    </message>
    <message>
        <source>Empty	takes no room</source>
        <translation>Vazia	não ocupa espaço</translation>
    </message>
    <message>
        <source>Gap	leaves ground open</source>
        <translation>Brecha	deixa o terreno aberto</translation>
    </message>
    <message>
        <source>Clear a slot</source>
        <translation>Esvaziar uma vaga</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>grau %1</translation>
    </message>
</context>
<context>
    <name>acies::planner::SourceDialog</name>
    <message>
        <source>Open in your own editor</source>
        <translation>Abrir no seu editor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Discard the changes to this file?</source>
        <translation>Descartar as alterações neste arquivo?</translation>
    </message>
    <message>
        <source>Another program has changed this file. Save again to replace its changes with yours.</source>
        <translation>Outro programa alterou este arquivo. Salve de novo para substituir as alterações dele pelas suas.</translation>
    </message>
</context>
<context>
    <name>acies::planner::StartPage</name>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Início</translation>
    </message>
</context>
<context>
    <name>acies::planner::StartView</name>
    <message>
        <source>The library</source>
        <translation>A biblioteca</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>History</source>
        <translation>História</translation>
    </message>
    <message>
        <source>Open battles</source>
        <translation>Batalhas livres</translation>
    </message>
    <message>
        <source>Classic plans</source>
        <translation>Planos clássicos</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Exércitos</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>Seus arquivos</translation>
    </message>
    <message>
        <source>Plan the battle. Then watch it.</source>
        <translation>Planeje a batalha. Depois assista.</translation>
    </message>
    <message>
        <source>Draw up your army and give each line its rules. The troops fight by themselves, and the replay shows you why it went as it did.</source>
        <translation>Disponha seu exército e dê regras a cada linha. As tropas lutam sozinhas, e o replay mostra por que a batalha correu como correu.</translation>
    </message>
    <message>
        <source>Each lesson takes a few minutes: watch a plan lose, then find the one idea that makes it win.</source>
        <translation>Cada lição leva poucos minutos: veja um plano perder e depois ache a ideia que o faz vencer.</translation>
    </message>
    <message>
        <source>Command either side, starting from the plan that its general used.</source>
        <translation>Comande qualquer dos lados, partindo do plano que seu general usou.</translation>
    </message>
    <message>
        <source>Battles with no set answer. Change the armies and the ground under “Set up”.</source>
        <translation>Batalhas sem resposta pronta. Mude os exércitos e o terreno em “Cenário”.</translation>
    </message>
    <message>
        <source>A plan fits any army. The one that you choose becomes yours in “%1”.</source>
        <translation>Um plano serve para qualquer exército. O que você escolher passa a ser o seu em “%1”.</translation>
    </message>
    <message>
        <source>The army that you choose becomes yours in “%1”.</source>
        <translation>O exército que você escolher passa a ser o seu em “%1”.</translation>
    </message>
    <message>
        <source>The plans, armies, battles and replays that you open or save appear here. You can also drop files on the window.</source>
        <translation>Os planos, exércitos, batalhas e replays que você abrir ou salvar aparecem aqui. Você também pode soltar arquivos na janela.</translation>
    </message>
    <message>
        <source>Fight an open battle</source>
        <translation>Travar uma batalha livre</translation>
    </message>
    <message>
        <source>Start with the first lesson</source>
        <translation>Começar pela primeira lição</translation>
    </message>
    <message>
        <source>Go on with the lessons</source>
        <translation>Continuar as lições</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Batalha rápida</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>acies::planner::StudyPanel</name>
    <message>
        <source>Run</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>The plan or the battle has changed since these figures. Run it again.</source>
        <translation>O plano ou a batalha mudou desde estes números. Rode de novo.</translation>
    </message>
    <message>
        <source>The study was stopped early, so these figures are partial.</source>
        <translation>O estudo foi interrompido, e por isso estes números são parciais.</translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation>Não foi possível fazer isso: %1</translation>
    </message>
    <message>
        <source>Fighting… %1</source>
        <translation>Lutando… %1</translation>
    </message>
    <message>
        <source>SOLDIERS LOST</source>
        <translation>SOLDADOS PERDIDOS</translation>
    </message>
    <message>
        <source>Watch a typical battle</source>
        <translation>Ver uma batalha típica</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>A melhor</translation>
    </message>
    <message>
        <source>The worst</source>
        <translation>A pior</translation>
    </message>
</context>
<context>
    <name>acies::planner::SuggestPanel</name>
    <message>
        <source>The coach tries many edits against the enemy&apos;s plan, and offers the few that help most. The computer general drafts a whole plan in the same way.</source>
        <translation>O conselheiro testa muitas mudanças contra o plano inimigo, e oferece as poucas que mais ajudam. O general virtual traça um plano inteiro do mesmo modo.</translation>
    </message>
    <message>
        <source>Edits to your plan</source>
        <translation>Mudanças no seu plano</translation>
    </message>
    <message>
        <source>A new plan by the computer general: %1</source>
        <translation>Um plano novo do general virtual: %1</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Procurar</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Trying plans…</source>
        <translation>Testando planos…</translation>
    </message>
    <message>
        <source>A plain plan: shooters in front, foot behind, horse on the wings</source>
        <translation>Um plano simples: atiradores à frente, infantaria atrás, cavalaria nas alas</translation>
    </message>
    <message>
        <source>Your plan as it stands</source>
        <translation>Seu plano como está</translation>
    </message>
    <message>
        <source>Take this plan</source>
        <translation>Usar este plano</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <translation>Continuar procurando</translation>
    </message>
    <message>
        <source>Take the suggested plan</source>
        <translation>Usar o plano sugerido</translation>
    </message>
</context>
<context>
    <name>acies::planner::SweepChart</name>
    <message>
        <source>The score at each value</source>
        <translation>A pontuação para cada valor</translation>
    </message>
    <message>
        <source>now</source>
        <translation>atual</translation>
    </message>
</context>
<context>
    <name>acies::planner::SweepPanel</name>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Plot the score</source>
        <translation>Traçar o gráfico</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>The score of %1 against %2 by %3, with its 95% interval</source>
        <translation>A pontuação de %1 contra %2 conforme %3, com seu intervalo de 95%</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Lutando…</translation>
    </message>
    <message>
        <source>These troops cannot both stand on this ground.</source>
        <translation>Uma destas tropas não pode ficar neste terreno.</translation>
    </message>
    <message>
        <source>Choose what to plot and a value, to see how the score depends on that value.</source>
        <translation>Escolha o que traçar e um valor, para ver como a pontuação depende desse valor.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Traçar</translation>
    </message>
    <message>
        <source>One matchup</source>
        <translation>Um confronto</translation>
    </message>
    <message>
        <source>The type&apos;s mean score</source>
        <translation>A pontuação média do tipo</translation>
    </message>
    <message>
        <source>The odds in the open battle</source>
        <translation>As chances na batalha aberta</translation>
    </message>
    <message>
        <source>Your chance in “%1” by %2, with its 95% interval</source>
        <translation>A sua chance em “%1” conforme %2, com o intervalo de 95%</translation>
    </message>
    <message>
        <source>The mean score of %1 by %2, with its 95% interval</source>
        <translation>A pontuação média de %1 conforme %2, com o intervalo de 95%</translation>
    </message>
</context>
<context>
    <name>acies::planner::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Tipos de dano</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armaduras</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Categorias</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Constantes</translation>
    </message>
    <message>
        <source>The table&apos;s values</source>
        <translation>Os valores da tabela</translation>
    </message>
    <message>
        <source>DIFFERS FROM THE SHIPPED CONFIG</source>
        <translation>DIFERE DA CONFIGURAÇÃO ORIGINAL</translation>
    </message>
    <message>
        <source>Type over a value to change it, and click a heading to sort.</source>
        <translation>Digite sobre um valor para mudá-lo, e clique em um título para ordenar.</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Nada ainda.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traduções</translation>
    </message>
    <message>
        <source>THE MOD</source>
        <translation>O MOD</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged, so it is not drawn.</source>
        <translation>A imagem “%1” está danificada, então não é desenhada.</translation>
    </message>
</context>
<context>
    <name>acies::planner::TournamentPanel</name>
    <message>
        <source>Your plan and the shipped ones each fight all the others from both ends, with the same army on both sides. A draw counts as half a win.</source>
        <translation>Seu plano e os incluídos enfrentam todos os outros, dos dois lados do campo e com exércitos iguais. Um empate vale meia vitória.</translation>
    </message>
    <message>
        <source>The shipped armies and fields</source>
        <translation>Os exércitos e campos incluídos</translation>
    </message>
    <message>
        <source>Your army on this field</source>
        <translation>Seu exército neste campo</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Com</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (seu)</translation>
    </message>
    <message>
        <source>The army to show</source>
        <translation>O exército a mostrar</translation>
    </message>
    <message>
        <source>All armies</source>
        <translation>Todos os exércitos</translation>
    </message>
    <message>
        <source>%1 (best: %2)</source>
        <translation>%1 (melhor: %2)</translation>
    </message>
    <message>
        <source>Battles for each pairing</source>
        <translation>Batalhas por confronto</translation>
    </message>
</context>
<context>
    <name>acies::planner::TroopPalette</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Adicionar uma linha</translation>
    </message>
    <message>
        <source>Drag them onto the map or a slot, or click to give them a line.</source>
        <translation>Arraste-as para o mapa ou para uma vaga, ou clique para lhes dar uma linha.</translation>
    </message>
</context>
<context>
    <name>acies::planner::UnitCards</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>%1 m a minute, %2 at a run</source>
        <translation>%1 m por minuto, %2 correndo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>hand to hand</source>
        <translation>corpo a corpo</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Lutando…</translation>
    </message>
    <message>
        <source>nobody clearly</source>
        <translation>ninguém claramente</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Vencem</translation>
    </message>
    <message>
        <source>Lose to</source>
        <translation>Perdem para</translation>
    </message>
    <message>
        <source>At equal cost, on open ground.</source>
        <translation>A custo igual, em campo aberto.</translation>
    </message>
</context>
<context>
    <name>acies::planner::WatchPage</name>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Assistir</translation>
    </message>
    <message>
        <source>Take the plan from a replay</source>
        <translation>Usar o plano de um replay</translation>
    </message>
    <message>
        <source>Make the change from a replay</source>
        <translation>Aplicar a mudança de um replay</translation>
    </message>
    <message>
        <source>The Why panel shows what would have changed the result. Then press “Change the plan”.</source>
        <translation>O painel Causas mostra o que teria mudado o resultado. Depois, clique em “Mudar o plano”.</translation>
    </message>
</context>
<context>
    <name>acies::planner::Workspace</name>
    <message>
        <source>That could not be done: %1</source>
        <translation>Não foi possível fazer isso: %1</translation>
    </message>
</context>
<context>
    <name>acies::playtest::ChatPanel</name>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>Ninguém disse nada ainda.</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>Uma mensagem</translation>
    </message>
</context>
<context>
    <name>acies::playtest::ClientSession</name>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Pseudonym</source>
        <translation>Pseudônimo</translation>
    </message>
    <message>
        <source>Any name but your real one</source>
        <translation>Qualquer nome, menos o verdadeiro</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Não, obrigado</translation>
    </message>
    <message>
        <source>I agree; join</source>
        <translation>Aceitar e entrar</translation>
    </message>
    <message>
        <source>WHAT IS RECORDED</source>
        <translation>O QUE É REGISTRADO</translation>
    </message>
    <message>
        <source>YOUR PSEUDONYM</source>
        <translation>SEU PSEUDÔNIMO</translation>
    </message>
    <message>
        <source>This Acies cannot show the host&apos;s game.</source>
        <translation>Este Acies não consegue mostrar o jogo do anfitrião.</translation>
    </message>
    <message>
        <source>The host has paused you. You can go on when they resume.</source>
        <translation>O anfitrião pôs você em pausa. Você poderá continuar quando ele liberar.</translation>
    </message>
    <message>
        <source>The connection to the host is lost, and Acies is trying to reconnect. What you do meanwhile will be sent afterwards.</source>
        <translation>A conexão com o anfitrião caiu, e o Acies está tentando reconectar. O que você fizer nesse meio-tempo será enviado depois.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando a %1…</translation>
    </message>
    <message>
        <source>The host at %1 does not answer: %2. Acies keeps trying.</source>
        <translation>O anfitrião em %1 não responde: %2. O Acies continua tentando.</translation>
    </message>
    <message>
        <source>You are invited as: %1</source>
        <translation>Seu papel no convite: %1</translation>
    </message>
    <message>
        <source>The host keeps your pseudonym, and all that you do here with its time: your moves, plans and edits, what you watch, the aids that you use, your answers and your chat. Observers see these as they happen, and may write notes about you. Your network address is not kept, and nothing else on your computer is looked at.</source>
        <translation>O anfitrião guarda seu pseudônimo e tudo o que você faz aqui, com o horário: seus lances, planos e edições, aquilo a que assiste, os auxílios que usa, suas respostas e suas mensagens no chat. Os observadores veem isso na hora e podem escrever notas sobre você. Seu endereço de rede não é guardado, e nada mais no seu computador é examinado.</translation>
    </message>
    <message>
        <source>This is a rehearsal. Observers see what you do here, and nothing is kept afterwards.</source>
        <translation>Isto é um ensaio. Os observadores veem o que você faz aqui, e nada fica guardado depois.</translation>
    </message>
    <message>
        <source>%1 · rehearsal</source>
        <translation>%1 · ensaio</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>acies::playtest::FollowPanel</name>
    <message>
        <source>Waiting for a group</source>
        <translation>Aguardando um grupo</translation>
    </message>
    <message>
        <source>Battle %1, paused at %2</source>
        <translation>Batalha %1, pausada em %2</translation>
    </message>
    <message>
        <source>Battle %1, playing at %2</source>
        <translation>Batalha %1, rodando aos %2</translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Aguardando jogadores</translation>
    </message>
    <message>
        <source>Has submitted</source>
        <translation>Já enviou</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planejando</translation>
    </message>
    <message>
        <source>%1 in match %2</source>
        <translation>%1 na partida %2</translation>
    </message>
    <message>
        <source>Answered %1 of %2</source>
        <translation>Respondeu %1 de %2</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lendo</translation>
    </message>
    <message>
        <source>Nobody is being followed</source>
        <translation>Ninguém está sendo acompanhado</translation>
    </message>
    <message>
        <source>Choose a player above, to see what they see as they work.</source>
        <translation>Escolha um jogador acima para ver o que ele vê enquanto joga.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminou</translation>
    </message>
</context>
<context>
    <name>acies::playtest::Lobby</name>
    <message>
        <source>Invitation</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>That is not a complete invitation. An invitation starts with acies:// or acies+tls://, and ends in 32 letters and digits.</source>
        <translation>Isso não é um convite completo. Um convite começa com acies:// ou acies+tls:// e termina em 32 letras e algarismos.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Paste the invitation that the host gave you. You will see what is recorded before you agree to anything. The same invitation brings you back to where you were.</source>
        <translation>Cole o convite que o anfitrião lhe deu. Você verá o que é registrado antes de concordar com qualquer coisa. O mesmo convite leva você de volta ao ponto em que parou.</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Quem pode entrar</translation>
    </message>
    <message>
        <source>Only this computer</source>
        <translation>Só este computador</translation>
    </message>
    <message>
        <source>The network, at %1, encrypted</source>
        <translation>A rede, em %1, com criptografia</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>Observadores</translation>
    </message>
    <message>
        <source>Rehearse, and record nothing</source>
        <translation>Ensaiar, sem registrar nada</translation>
    </message>
    <message>
        <source>Resume from a record…</source>
        <translation>Retomar de um registro…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Records (*.playtest);;All files (*)</source>
        <translation>Registros (*.playtest);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>%1 exists already, and a record is never replaced. Resume from it?</source>
        <translation>%1 já existe, e um registro nunca é substituído. Retomar a partir dele?</translation>
    </message>
    <message>
        <source>Where to keep the record</source>
        <translation>Onde guardar o registro</translation>
    </message>
    <message>
        <source>The host has stopped: %1. The record holds every confirmed action. Leave, fix the cause, and resume from the record.</source>
        <translation>O anfitrião parou: %1. O registro guarda todas as ações confirmadas. Saia, corrija a causa e retome a partir do registro.</translation>
    </message>
    <message>
        <source>Stop hosting? Everyone is disconnected until you resume from the record.</source>
        <translation>Parar de hospedar? Todos ficam desconectados até você retomar a partir do registro.</translation>
    </message>
    <message>
        <source>End the rehearsal? Nothing of it is kept.</source>
        <translation>Encerrar o ensaio? Nada dele será guardado.</translation>
    </message>
    <message>
        <source>Some of what you did has not reached the host, and will be lost. Leave all the same?</source>
        <translation>Parte do que você fez não chegou ao anfitrião e será perdida. Sair mesmo assim?</translation>
    </message>
    <message>
        <source>The records to report on</source>
        <translation>Os registros do relatório</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Relatório…</translation>
    </message>
</context>
<context>
    <name>acies::playtest::NoteBox</name>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>A new note</source>
        <translation>Nova nota</translation>
    </message>
    <message>
        <source>Write a note for the observers</source>
        <translation>Escreva uma nota para os observadores</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>Fixar a nota</translation>
    </message>
    <message>
        <source>A general note</source>
        <translation>Uma nota geral</translation>
    </message>
    <message>
        <source>Go to this note</source>
        <translation>Ir a esta nota</translation>
    </message>
    <message>
        <source>Remove this note</source>
        <translation>Remover esta nota</translation>
    </message>
    <message>
        <source>There are no notes yet.</source>
        <translation>Ainda não há notas.</translation>
    </message>
</context>
<context>
    <name>acies::playtest::ParticipantList</name>
    <message>
        <source>Revoked</source>
        <translation>Revogado</translation>
    </message>
    <message>
        <source>Deciding</source>
        <translation>Decidindo</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Convidado</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>All players:</source>
        <translation>Todos os jogadores:</translation>
    </message>
    <message>
        <source>Selected (%1):</source>
        <translation>Seleção (%1):</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Convidar</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Um jogador</translation>
    </message>
    <message>
        <source>Five players</source>
        <translation>Cinco jogadores</translation>
    </message>
    <message>
        <source>An observer</source>
        <translation>Um observador</translation>
    </message>
    <message>
        <source>Another host</source>
        <translation>Outro anfitrião</translation>
    </message>
    <message>
        <source>Copy invitations</source>
        <translation>Copiar convites</translation>
    </message>
    <message>
        <source>Copies the selected people&apos;s invitations, or all unused ones if nobody is selected. Give each person their own.</source>
        <translation>Copia os convites das pessoas selecionadas, ou todos os não usados se ninguém estiver selecionado. Dê a cada pessoa o seu.</translation>
    </message>
    <message>
        <source>Open on this computer</source>
        <translation>Abrir nesta máquina</translation>
    </message>
    <message>
        <source>Opens a window for the selected person or, with no selection, for the next unused player invitation.</source>
        <translation>Abre uma janela para a pessoa selecionada ou, sem seleção, para o próximo convite de jogador não usado.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Revoke the invitation</source>
        <translation>Revogar o convite</translation>
    </message>
    <message>
        <source>Replace the invitation</source>
        <translation>Substituir o convite</translation>
    </message>
    <message>
        <source>Delete their data…</source>
        <translation>Apagar os dados…</translation>
    </message>
    <message>
        <source>Delete all that the selected people did, said and answered, the notes about them, and the battles fought with their plans? This cannot be undone.</source>
        <translation>Apagar tudo o que as pessoas selecionadas fizeram, disseram e responderam, as notas sobre elas e as batalhas travadas com seus planos? Não é possível desfazer isso.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiados: %1</translation>
    </message>
    <message>
        <source>Select someone else, or invite a player first.</source>
        <translation>Selecione outra pessoa, ou convide antes um jogador.</translation>
    </message>
    <message>
        <source>%1 (script)</source>
        <translation>%1 (script)</translation>
    </message>
    <message>
        <source>Invitation %1</source>
        <translation>Convite %1</translation>
    </message>
</context>
<context>
    <name>acies::playtest::PlanningPanel</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>A biblioteca</translation>
    </message>
    <message>
        <source>Take another plan</source>
        <translation>Usar outro plano</translation>
    </message>
</context>
<context>
    <name>acies::playtest::PlayerRoom</name>
    <message>
        <source>%1: %2 (ready)</source>
        <translation>%1: %2 (pronto)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Plan or battle</source>
        <translation>Plano ou batalha</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Last battle</source>
        <translation>Última batalha</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Fazer uma lição</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CHAT</translation>
    </message>
    <message>
        <source>To your team and the observers</source>
        <translation>Para sua equipe e os observadores</translation>
    </message>
    <message>
        <source>STEP %1 OF %2</source>
        <translation>ETAPA %1 DE %2</translation>
    </message>
    <message>
        <source>The enemy&apos;s plan is secret. On the map, they follow the plan that you started from.</source>
        <translation>O plano do inimigo é secreto. No mapa, ele segue o plano com que você começou.</translation>
    </message>
    <message>
        <source>Your teammates&apos; changes are hidden too.</source>
        <translation>As mudanças dos seus colegas de equipe também ficam ocultas.</translation>
    </message>
    <message>
        <source>Round %1 of %2.</source>
        <translation>Rodada %1 de %2.</translation>
    </message>
    <message>
        <source>The last two plans did not fit on the field together.</source>
        <translation>Os dois últimos planos não couberam juntos no campo.</translation>
    </message>
    <message>
        <source>The host is fighting the battle…</source>
        <translation>O anfitrião está simulando a batalha…</translation>
    </message>
    <message>
        <source>The plan will be submitted when your whole team is ready.</source>
        <translation>O plano será enviado quando toda a sua equipe estiver pronta.</translation>
    </message>
    <message>
        <source>Your plan is submitted. Waiting for the other side&apos;s plan.</source>
        <translation>Seu plano foi enviado. Aguardando o plano do outro lado.</translation>
    </message>
    <message>
        <source>An observer is showing everyone a battle.</source>
        <translation>Um observador está mostrando uma batalha a todos.</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Estou pronto</translation>
    </message>
    <message>
        <source>Submit the plan</source>
        <translation>Enviar o plano</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>The host will put you in a group, and then the playtest begins.</source>
        <translation>O anfitrião vai colocar você em um grupo, e então o teste começa.</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>Obrigado</translation>
    </message>
    <message>
        <source>That was the last step. You can leave now.</source>
        <translation>Essa foi a última etapa. Você já pode sair.</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>Aguardando os outros</translation>
    </message>
    <message>
        <source>Players still to come to this match: %1</source>
        <translation>Jogadores que faltam nesta partida: %1</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Um momento</translation>
    </message>
</context>
<context>
    <name>acies::playtest::PlaytestEditor</name>
    <message>
        <source>A new playtest</source>
        <translation>Um novo playtest</translation>
    </message>
    <message>
        <source>What you do here is recorded, to improve the game. You may stop at any time, and ask to have your data deleted.</source>
        <translation>O que você faz aqui é registrado, para melhorar o jogo. Você pode parar a qualquer momento e pedir que os seus dados sejam apagados.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Watch your plan</source>
        <translation>Assistir ao seu plano</translation>
    </message>
    <message>
        <source>Write a playtest</source>
        <translation>Escrever um playtest</translation>
    </message>
    <message>
        <source>The playtest&apos;s groups and steps</source>
        <translation>Os grupos e as etapas do playtest</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>Novo grupo</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Nova etapa</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Grupo: %1</translation>
    </message>
    <message>
        <source>A new step</source>
        <translation>Uma nova etapa</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Remover “%1”?</translation>
    </message>
    <message>
        <source>Discard the changes to this playtest?</source>
        <translation>Descartar as alterações deste playtest?</translation>
    </message>
    <message>
        <source>Save the playtest</source>
        <translation>Salvar o playtest</translation>
    </message>
</context>
<context>
    <name>acies::playtest::PlaytestView</name>
    <message>
        <source>Join a playtest</source>
        <translation>Entrar em um teste</translation>
    </message>
    <message>
        <source>Host a playtest</source>
        <translation>Hospedar um teste</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testes</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Outro…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Pla&amp;ytest</source>
        <translation>&amp;Testes</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Novo…</translation>
    </message>
</context>
<context>
    <name>acies::playtest::RemoteReplayViewer</name>
    <message>
        <source>Fetching the battle…</source>
        <translation>Buscando a batalha…</translation>
    </message>
    <message>
        <source>You had no troops in this battle, so you saw nothing of it.</source>
        <translation>Você não tinha tropas nesta batalha, por isso não viu nada dela.</translation>
    </message>
</context>
<context>
    <name>acies::playtest::ReportWriter</name>
    <message>
        <source>Cancel (%1)</source>
        <translation>Cancelar (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Where to put the report&apos;s folder</source>
        <translation>Onde pôr a pasta do relatório</translation>
    </message>
    <message>
        <source>The report is in %1, with its tables for spreadsheets beside it.</source>
        <translation>O relatório está em %1, com as suas tabelas para planilhas ao lado.</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>Escrever o relatório…</translation>
    </message>
</context>
<context>
    <name>acies::playtest::StaffRoom</name>
    <message>
        <source>Panels</source>
        <translation>Painéis</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Um jogador</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batalhas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Escolha um jogador</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalha</translation>
    </message>
    <message>
        <source>Lead everyone through it</source>
        <translation>Guiar todos por ela</translation>
    </message>
    <message>
        <source>Stop leading</source>
        <translation>Parar de guiar</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>Para todos</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>NOTAS</translation>
    </message>
    <message>
        <source>CHAT</source>
        <translation>CHAT</translation>
    </message>
    <message>
        <source>Put in a group</source>
        <translation>Pôr em um grupo</translation>
    </message>
    <message>
        <source>At random, if they have no group</source>
        <translation>Ao acaso, se não tiverem grupo</translation>
    </message>
    <message>
        <source>Move to the next step</source>
        <translation>Passar à próxima etapa</translation>
    </message>
    <message>
        <source>Begin their match now</source>
        <translation>Começar a partida agora</translation>
    </message>
    <message>
        <source>Starts the match without waiting for more players. A side with no players follows the plan in the battle&apos;s file.</source>
        <translation>Inicia a partida sem esperar mais jogadores. Um lado sem jogadores segue o plano do arquivo da batalha.</translation>
    </message>
    <message>
        <source>Move %1 players to their next step? Nobody can go back a step.</source>
        <translation>Levar %1 jogadores à próxima etapa? Ninguém pode voltar uma etapa.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminou</translation>
    </message>
    <message>
        <source>%1. %2 draws with %3</source>
        <translation>%1. %2 empata com %3</translation>
    </message>
    <message>
        <source>%1. %2 beats %3</source>
        <translation>%1. %2 vence %3</translation>
    </message>
    <message>
        <source>%1. %2 loses to %3</source>
        <translation>%1. %2 perde para %3</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>%1 is leading everyone through battle %2.</source>
        <translation>%1 está guiando todos pela batalha %2.</translation>
    </message>
    <message>
        <source>battle %1 at %2</source>
        <translation>batalha %1 aos %2</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>Only what they see</source>
        <translation>Só o que o jogador vê</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Saves the battle that is shown, as a replay</source>
        <translation>Salva a batalha exibida, como replay</translation>
    </message>
    <message>
        <source>No battle is shown. The Battles tab has them all.</source>
        <translation>Nenhuma batalha está sendo exibida. A aba Batalhas tem todas.</translation>
    </message>
    <message>
        <source>Save the battle</source>
        <translation>Salvar a batalha</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 diz: %2</translation>
    </message>
</context>
<context>
    <name>acies::playtest::SurveyPanel</name>
    <message>
        <source>You may leave any question out.</source>
        <translation>Você pode deixar qualquer pergunta em branco.</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::BoardCanvas</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>This game has no map.</source>
        <translation>Este jogo não tem mapa.</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::BoardGameDocument</name>
    <message>
        <source>Move</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation>Não foi possível fazer isso: %1</translation>
    </message>
    <message>
        <source>“acies-cli tabletop check” lists all %1 errors.</source>
        <translation>“acies-cli tabletop check” lista todos os %1 erros.</translation>
    </message>
    <message>
        <source>Save the game of %1?</source>
        <translation>Salvar a partida de %1?</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Salvar o jogo</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::BoardPanel</name>
    <message>
        <source>What is shown</source>
        <translation>O que é mostrado</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Flow graph</source>
        <translation>Fluxograma</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>HISTORY</source>
        <translation>HISTÓRICO</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Restart this game</source>
        <translation>Reiniciar esta partida</translation>
    </message>
    <message>
        <source>Read %1 again</source>
        <translation>Reler %1</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rules and saved games (*.rules *.game);;All files (*)</source>
        <translation>Regras e jogos salvos (*.rules *.game);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Ir ao início</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Voltar um lance</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>Um lance à frente</translation>
    </message>
    <message>
        <source>To the latest move</source>
        <translation>Ir ao último lance</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (não salvo)</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>a tab</comment>
        <translation>Vitórias</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::BoardSelection</name>
    <message>
        <source>Line %1 of the rules needs: %2</source>
        <translation>A linha %1 das regras exige: %2</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::DuelDocument</name>
    <message>
        <source>Save the duel</source>
        <translation>Salvar o duelo</translation>
    </message>
    <message>
        <source>Save this duel?</source>
        <translation>Salvar este duelo?</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::DuelPageView</name>
    <message>
        <source>What you see</source>
        <translation>O que você vê</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::DuelPanel</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Print the books…</source>
        <translation>Imprimir livros…</translation>
    </message>
    <message>
        <source>You are Blue</source>
        <translation>Você é o Azul</translation>
    </message>
    <message>
        <source>You are Red</source>
        <translation>Você é o Vermelho</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Duas pessoas</translation>
    </message>
    <message>
        <source>Play against the computer, or against another person on this computer</source>
        <translation>Jogue contra o computador ou contra outra pessoa neste computador</translation>
    </message>
    <message>
        <source>Open a duel</source>
        <translation>Abrir um duelo</translation>
    </message>
    <message>
        <source>Duels (*.yaml *.yml)</source>
        <translation>Duelos (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Choose a folder for the books</source>
        <translation>Escolha uma pasta para os livros</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Substituir %1?</translation>
    </message>
    <message>
        <source>Saved in %1: %2.</source>
        <translation>Salvo em %1: %2.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Blue&apos;s fighter</source>
        <translation>Combatente do Azul</translation>
    </message>
    <message>
        <source>Red&apos;s fighter</source>
        <translation>Combatente do Vermelho</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::DuelPlayCard</name>
    <message>
        <source>The duel is over</source>
        <translation>O duelo terminou</translation>
    </message>
    <message>
        <source>%1: choose a manoeuvre</source>
        <translation>%1: escolha uma manobra</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Troquem de lugar</translation>
    </message>
    <message>
        <source>%1 has chosen in secret.
%1, look away now.</source>
        <translation>O %1 escolheu em segredo.
%1, não olhe agora.</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>O %1 está pronto</translation>
    </message>
    <message>
        <source>Hits: %1 of %2</source>
        <translation>Acertos: %1 de %2</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 de %2</translation>
    </message>
    <message>
        <source>Escapes: %1</source>
        <translation>Fugas: %1</translation>
    </message>
    <message>
        <source>Both move at once. Bring the enemy into a gold hex of the dial to score.</source>
        <translation>Os dois se movem ao mesmo tempo. Para pontuar, ponha o inimigo em um hexágono dourado do mostrador.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>The turns so far</source>
        <translation>Os turnos até agora</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::EventList</name>
    <message>
        <source>The game begins</source>
        <translation>O jogo começa</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 eventos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Basic events</source>
        <translation>Eventos básicos</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GoBoardForm</name>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamanho do tabuleiro</translation>
    </message>
    <message>
        <source>Between moves</source>
        <translation>Entre lances</translation>
    </message>
    <message>
        <source>Time to look</source>
        <translation>Tempo para olhar</translation>
    </message>
    <message>
        <source>Time to move</source>
        <translation>Tempo para jogar</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Prisioneiros</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Forbid suicide</source>
        <translation>Proibir suicídio</translation>
    </message>
    <message>
        <source>Forbid retaking a ko at once</source>
        <translation>Proibir retomar um ko de imediato</translation>
    </message>
    <message>
        <source>Does not play</source>
        <translation>Não joga</translation>
    </message>
    <message>
        <source>Plays alone</source>
        <translation>Joga sozinha</translation>
    </message>
    <message>
        <source>Alliance %1</source>
        <translation>Aliança %1</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GoBoardWidget</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GoPlayerRoom</name>
    <message>
        <source>Pass for the team</source>
        <translation>Passar pela equipe</translation>
    </message>
    <message>
        <source>A board is scored when every team has passed, with no stone placed in between.</source>
        <translation>Os pontos de um tabuleiro são contados quando todas as equipes passam, sem que nenhuma pedra seja colocada nesse meio-tempo.</translation>
    </message>
    <message>
        <source>You see your own stones, and those of other teams that are nearest to yours; a ring shows what is new. Until you place a stone you see nothing. Tell your team what you see: column first, then row. Right-click, or press M, to mark what they tell you.</source>
        <translation>Você vê as suas pedras e as pedras das outras equipes mais próximas delas; um anel marca o que é novo. Até colocar uma pedra, você não vê nada. Diga à equipe o que vê: primeiro a coluna, depois a linha. Clique com o botão direito, ou tecle M, para marcar o que lhe disserem.</translation>
    </message>
    <message>
        <source>TEAM CHAT</source>
        <translation>CHAT DA EQUIPE</translation>
    </message>
    <message>
        <source>To your team</source>
        <translation>Para sua equipe</translation>
    </message>
    <message>
        <source>All teams are full. The host can still add you to one.</source>
        <translation>Todas as equipes estão completas. O anfitrião ainda pode incluir você em uma.</translation>
    </message>
    <message>
        <source>Your team does not play on this board.</source>
        <translation>Sua equipe não joga neste tabuleiro.</translation>
    </message>
    <message>
        <source>The host has stopped the clock.</source>
        <translation>O anfitrião parou o relógio.</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>O anfitrião vai iniciar o jogo.</translation>
    </message>
    <message>
        <source>You have played all your stones.</source>
        <translation>Você já jogou todas as suas pedras.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>É a vez da equipe %1.</translation>
    </message>
    <message>
        <source>Your team may move.</source>
        <translation>Sua equipe pode jogar.</translation>
    </message>
    <message>
        <source>Your stones: %1 · Prisoners: %2</source>
        <translation>Suas pedras: %1 · Prisioneiros: %2</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GoRoom</name>
    <message>
        <source>Boards</source>
        <translation>Tabuleiros</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tempo restante</translation>
    </message>
    <message>
        <source>TIME LEFT</source>
        <translation>TEMPO RESTANTE</translation>
    </message>
    <message>
        <source>RULES OF THIS BOARD</source>
        <translation>REGRAS DESTE TABULEIRO</translation>
    </message>
    <message>
        <source>TEAMS</source>
        <translation>EQUIPES</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Presas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>%1 (passed)</source>
        <translation>%1 (passou)</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GoSetupDialog</name>
    <message>
        <source>Give each team a different name.</source>
        <translation>Dê um nome diferente a cada equipe.</translation>
    </message>
    <message>
        <source>Board %1 needs at least two teams.</source>
        <translation>O tabuleiro %1 precisa de pelo menos duas equipes.</translation>
    </message>
    <message>
        <source>On board %1, %2 is in an alliance with nobody.</source>
        <translation>No tabuleiro %1, a equipe %2 está sozinha em uma aliança.</translation>
    </message>
    <message>
        <source>Set up Go*Team</source>
        <translation>Configurar o Go*Team</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>Usar configuração</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Game clock</source>
        <translation>Tempo de jogo</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Set for each board</source>
        <translation>Definir para cada tabuleiro</translation>
    </message>
    <message>
        <source>Set for each team</source>
        <translation>Definir para cada equipe</translation>
    </message>
    <message>
        <source>Show players their whole boards after the game</source>
        <translation>Mostrar aos jogadores os tabuleiros inteiros após o jogo</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Nova equipe</translation>
    </message>
    <message>
        <source>GAME</source>
        <translation>JOGO</translation>
    </message>
    <message>
        <source>TEAMS</source>
        <translation>EQUIPES</translation>
    </message>
    <message>
        <source>Stones are for each player.</source>
        <translation>As pedras são por jogador.</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tabuleiros</translation>
    </message>
    <message>
        <source>Add a board</source>
        <translation>Novo tabuleiro</translation>
    </message>
    <message>
        <source>Remove this board</source>
        <translation>Remover tabuleiro</translation>
    </message>
    <message>
        <source>BOARDS</source>
        <translation>TABULEIROS</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Stones for each player</source>
        <translation>Pedras por jogador</translation>
    </message>
    <message>
        <source>Between moves</source>
        <translation>Entre lances</translation>
    </message>
    <message>
        <source>Remove this team</source>
        <translation>Remover esta equipe</translation>
    </message>
    <message>
        <source>Players: </source>
        <translation>Jogadores: </translation>
    </message>
    <message>
        <source>Every </source>
        <translation>A cada </translation>
    </message>
    <message>
        <source>Stones: </source>
        <translation>Pedras: </translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dourado</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Lilás</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrom</translation>
    </message>
    <message>
        <source>Aqua</source>
        <translation>Ciano</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>%1 has been changed outside this window. Replace it all the same?</source>
        <translation>%1 foi alterado fora desta janela. Substituí-lo mesmo assim?</translation>
    </message>
    <message>
        <source>Save the set-up</source>
        <translation>Salvar a configuração</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GoStaffRoom</name>
    <message>
        <source>Board %1, stone %2</source>
        <translation>Tabuleiro %1, pedra %2</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pedras</translation>
    </message>
    <message>
        <source>Illegal</source>
        <translation>Ilegais</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Painéis</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>Para todos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>End and score…</source>
        <translation>Encerrar e contar…</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Prisioneiros</translation>
    </message>
    <message>
        <source>End the game on every board, and score them as they stand?</source>
        <translation>Encerrar o jogo em todos os tabuleiros e contar os pontos como estão?</translation>
    </message>
    <message>
        <source>PRISONERS</source>
        <translation>PRISIONEIROS</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover para</translation>
    </message>
    <message>
        <source>Moves the selected players to another team, if they have not placed a stone.</source>
        <translation>Move os jogadores selecionados para outra equipe, se ainda não puseram nenhuma pedra.</translation>
    </message>
    <message>
        <source>Every team has a player.</source>
        <translation>Todas as equipes têm um jogador.</translation>
    </message>
    <message>
        <source>Waiting for a player in %1.</source>
        <translation>Aguardando um jogador em: %1.</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>O relógio está parado.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>É a vez da equipe %1.</translation>
    </message>
    <message>
        <source>Stones placed: %1</source>
        <translation>Pedras colocadas: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Stop clock</source>
        <translation>Parar relógio</translation>
    </message>
    <message>
        <source>Select a player to see the board as they do.</source>
        <translation>Selecione um jogador para ver o tabuleiro como ele o vê.</translation>
    </message>
    <message>
        <source>The faint stones are hidden from %1.</source>
        <translation>As pedras esmaecidas estão ocultas para %1.</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GoTeamPanel</name>
    <message>
        <source>Join a game of Go*Team</source>
        <translation>Entrar em um jogo de Go*Team</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Hospedar um jogo</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Configurar…</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (com alterações)</translation>
    </message>
    <message>
        <source>Teams: %1 · Players: %2 · Boards: %3 · Clock: %4</source>
        <translation>Equipes: %1 · Jogadores: %2 · Tabuleiros: %3 · Tempo: %4</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::GraphPanel</name>
    <message>
        <source>Routine</source>
        <translation>Rotina</translation>
    </message>
    <message>
        <source>Flow graph</source>
        <translation>Fluxograma</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>The gold node is active. A double box asks a player, and an octagon rolls a die.</source>
        <translation>O nó dourado está ativo. Uma caixa dupla consulta um jogador, e um octógono rola um dado.</translation>
    </message>
    <message>
        <source>The graph is drawn by Graphviz, whose program “dot” was not found. Install Graphviz, and open this tab again.</source>
        <translation>O fluxograma é desenhado pelo Graphviz, cujo programa “dot” não foi encontrado. Instale o Graphviz e abra esta aba de novo.</translation>
    </message>
    <message>
        <source>Follow the game</source>
        <translation>Seguir o jogo</translation>
    </message>
    <message>
        <source>This routine is too large: Graphviz took too long to lay it out.</source>
        <translation>Esta rotina é grande demais: o Graphviz demorou muito para desenhá-la.</translation>
    </message>
    <message>
        <source>Graphviz could not draw this routine: %1</source>
        <translation>O Graphviz não conseguiu desenhar esta rotina: %1</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::ManoeuvrePad</name>
    <message>
        <source>%1: there is no layer to go to</source>
        <translation>%1: não há nível para onde ir</translation>
    </message>
    <message>
        <source>%1: you lose contact unless the enemy follows</source>
        <translation>%1: você perde o contato, a menos que o inimigo venha atrás</translation>
    </message>
    <message>
        <source>%1: calls page %2</source>
        <translation>%1: anuncia a página %2</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::MoveSlider</name>
    <message>
        <source>Moves</source>
        <translation>Lances</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::RulesText</name>
    <message>
        <source>The rules</source>
        <translation>As regras</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::SeriesPanel</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Play them</source>
        <translation>Jogá-las</translation>
    </message>
    <message>
        <source>The computer plays every side, quickly, and counts the wins. Your own game stays as it is.</source>
        <translation>O computador joga por todos os lados, depressa, e conta as vitórias. A sua partida fica como está.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jogando…</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::TabletopPage</name>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (não salvo)</translation>
    </message>
    <message>
        <source>&amp;Save the game</source>
        <translation>&amp;Salvar o jogo</translation>
    </message>
    <message>
        <source>Save the game &amp;as…</source>
        <translation>Salvar o jogo &amp;como…</translation>
    </message>
    <message>
        <source>Tabletop</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>&amp;Tabletop</source>
        <translation>&amp;Mesa</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::TabletopView</name>
    <message>
        <source>Kinds of game</source>
        <translation>Tipos de jogo</translation>
    </message>
    <message>
        <source>Board games</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>Go*Team</source>
        <translation>Go*Team</translation>
    </message>
</context>
<context>
    <name>acies::tabletop::TurnPanel</name>
    <message>
        <source>Stop the computer</source>
        <translation>Parar o computador</translation>
    </message>
    <message>
        <source>Let the computer move</source>
        <translation>Computador joga</translation>
    </message>
    <message>
        <source>PLAYERS</source>
        <translation>JOGADORES</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>The computer thinks</source>
        <translation>O computador pensa</translation>
    </message>
    <message>
        <source>Quickly</source>
        <translation>Depressa</translation>
    </message>
    <message>
        <source>Normally</source>
        <translation>Normalmente</translation>
    </message>
    <message>
        <source>Deeply</source>
        <translation>A fundo</translation>
    </message>
    <message>
        <source>This is an earlier position.</source>
        <translation>Esta é uma posição anterior.</translation>
    </message>
    <message>
        <source>This is an earlier position. A move here replaces the later moves.</source>
        <translation>Esta é uma posição anterior. Um lance aqui substitui os lances seguintes.</translation>
    </message>
    <message>
        <source>Click a gold cell, or drag the unit there.</source>
        <translation>Clique em uma casa dourada, ou arraste a unidade até ela.</translation>
    </message>
    <message>
        <source>Click a unit to add it or to leave it out.</source>
        <translation>Clique em uma unidade para incluí-la ou deixá-la de fora.</translation>
    </message>
    <message>
        <source>Click a unit with a white rim.</source>
        <translation>Clique em uma unidade de borda branca.</translation>
    </message>
    <message>
        <source>Click a gold cell.</source>
        <translation>Clique em uma casa dourada.</translation>
    </message>
    <message>
        <source>Click the board.</source>
        <translation>Clique no tabuleiro.</translation>
    </message>
    <message>
        <source>The computer is thinking.</source>
        <translation>O computador está pensando.</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Linha %1: %2.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>“acies-cli tabletop odds” lists all %1 outcomes.</source>
        <translation>“acies-cli tabletop odds” lista todos os %1 resultados.</translation>
    </message>
    <message>
        <source>THE ODDS</source>
        <translation>AS CHANCES</translation>
    </message>
    <message>
        <source>THE GAME</source>
        <translation>O JOGO</translation>
    </message>
    <message>
        <source>Click a gold cell for %1, which has a gold rim.</source>
        <translation>Clique numa casa dourada para %1, que tem a borda dourada.</translation>
    </message>
    <message>
        <source>The last phase has ended by itself, and the next has begun: %1 Give this one up too?</source>
        <translation>A última fase terminou sozinha, e a próxima começou: %1 Abrir mão desta também?</translation>
    </message>
</context>
<context>
    <name>acies::viewer::BattleView</name>
    <message>
        <source>Follow the selected block (C)</source>
        <translation>Seguir o bloco selecionado (C)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Aproximar (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Afastar (−)</translation>
    </message>
    <message>
        <source>Fit the troops, or the whole field (F)</source>
        <translation>Enquadrar as tropas, ou o campo todo (F)</translation>
    </message>
    <message>
        <source>%1
%2 soldiers, cohesion %3
%4</source>
        <translation>%1
%2 soldados, coesão de %3
%4</translation>
    </message>
</context>
<context>
    <name>acies::viewer::DebriefPanel</name>
    <message>
        <source>Whose plan</source>
        <translation>Plano de quem</translation>
    </message>
    <message>
        <source>This battle&apos;s rules differ from the shipped ones:</source>
        <translation>As regras desta batalha diferem das incluídas:</translation>
    </message>
    <message>
        <source>The plan of %1</source>
        <translation>Plano: %1</translation>
    </message>
    <message>
        <source>Go to where rule %1 starts</source>
        <translation>Ir ao início da regra %1</translation>
    </message>
</context>
<context>
    <name>acies::viewer::EndCard</name>
    <message>
        <source>The result</source>
        <translation>O resultado</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Olhar o campo</translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Mudar o plano</translation>
    </message>
</context>
<context>
    <name>acies::viewer::FieldView</name>
    <message>
        <source>The field</source>
        <translation>O campo</translation>
    </message>
    <message>
        <source>%1, %2 m high</source>
        <translation>%1, %2 m de altura</translation>
    </message>
</context>
<context>
    <name>acies::viewer::Inspector</name>
    <message>
        <source>Click a block on the field, or press the comma and full stop keys, to see what it is doing and why.</source>
        <translation>Clique em um bloco no campo, ou use as teclas de vírgula e ponto, para ver o que ele está fazendo e por quê.</translation>
    </message>
    <message>
        <source>It has lost none.</source>
        <translation>Não perdeu nada.</translation>
    </message>
    <message>
        <source>WHY IS IT DOING THIS?</source>
        <translation>POR QUE FAZ ISSO?</translation>
    </message>
    <message>
        <source>WHERE ITS COHESION WENT</source>
        <translation>O QUE LHE TIROU A COESÃO</translation>
    </message>
    <message>
        <source>TARGET</source>
        <translation>ALVO</translation>
    </message>
    <message>
        <source>SO FAR</source>
        <translation>ATÉ AGORA</translation>
    </message>
    <message>
        <source>It will break below %1 cohesion.</source>
        <translation>Debandará com coesão abaixo de %1.</translation>
    </message>
    <message>
        <source>Enemies felled: %1
Idle for %2, blocked for %3</source>
        <translation>Inimigos abatidos: %1
Ocioso por %2, barrado por %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>experience, then troops</comment>
        <translation>%2, %1</translation>
    </message>
    <message>
        <source>the commander&apos;s block</source>
        <translation>bloco do comandante</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Coesão</translation>
    </message>
    <message>
        <source>Tiredness</source>
        <translation>Cansaço</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Munição</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 cada</translation>
    </message>
    <message>
        <source>%1. Score %2.</source>
        <translation>%1. Pontuação: %2.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Next best, %1</source>
        <translation>Segunda opção — %1</translation>
    </message>
    <message>
        <source>It is wavering, and will break below %1 cohesion.</source>
        <translation>Está vacilando, e vai debandar abaixo de %1 de coesão.</translation>
    </message>
</context>
<context>
    <name>acies::viewer::LossChart</name>
    <message>
        <source>The spread of losses</source>
        <translation>A distribuição das baixas</translation>
    </message>
</context>
<context>
    <name>acies::viewer::MessageStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Further errors: %1. “acies-cli check” lists them all.</source>
        <translation>Outros erros: %1. “acies-cli check” lista todos.</translation>
    </message>
</context>
<context>
    <name>acies::viewer::NotesPanel</name>
    <message>
        <source>A new note</source>
        <translation>Nova nota</translation>
    </message>
    <message>
        <source>Write a note on this moment (N)</source>
        <translation>Escreva uma nota sobre este momento (N)</translation>
    </message>
    <message>
        <source>Add note at %1</source>
        <translation>Adicionar nota em %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Sobre: %1</translation>
    </message>
    <message>
        <source>Notes. Enter goes to one, and Delete removes it</source>
        <translation>Notas. Enter vai até uma, e Delete a remove</translation>
    </message>
    <message>
        <source>This replay came with no notes.</source>
        <translation>Este replay veio sem notas.</translation>
    </message>
</context>
<context>
    <name>acies::viewer::OutcomeBar</name>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>vitórias: %1, empates: %2, derrotas: %3</translation>
    </message>
    <message>
        <source>won %1</source>
        <translation>venceu %1</translation>
    </message>
    <message>
        <source>drawn %1</source>
        <translation>empatou %1</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation>perdeu %1</translation>
    </message>
</context>
<context>
    <name>acies::viewer::OverlayMenu</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>What the field shows</source>
        <translation>O que o campo mostra</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordens</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Projéteis</translation>
    </message>
    <message>
        <source>Blocks as counters</source>
        <translation>Blocos como fichas</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Alcances</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Baixas</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menos movimento</translation>
    </message>
</context>
<context>
    <name>acies::viewer::PlaybackBar</name>
    <message>
        <source>Play backwards (J)</source>
        <translation>Reproduzir para trás (J)</translation>
    </message>
    <message>
        <source>Previous key moment (Page Up)</source>
        <translation>Momento-chave anterior (Page Up)</translation>
    </message>
    <message>
        <source>Next key moment (Page Down)</source>
        <translation>Próximo momento-chave (Page Down)</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>Voltar um passo (Esquerda)</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>Avançar um passo (Direita)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproduzir ou pausar (Espaço)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Speed (Up and Down)</source>
        <translation>Velocidade (Cima e Baixo)</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>acies::viewer::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabalhando…</translation>
    </message>
</context>
<context>
    <name>acies::viewer::StoryPanel</name>
    <message>
        <source>The story of the battle</source>
        <translation>O relato da batalha</translation>
    </message>
</context>
<context>
    <name>acies::viewer::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>%1: %2 fighting, cohesion %3</source>
        <translation>%1: %2 em combate, coesão de %3</translation>
    </message>
</context>
<context>
    <name>acies::viewer::WatchView</name>
    <message>
        <source>The field of the other battle</source>
        <translation>O campo da outra batalha</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Painéis</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Relato</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir até lá</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Parar de comparar</translation>
    </message>
    <message>
        <source>Looking for where the battles diverge…</source>
        <translation>Procurando onde as batalhas divergem…</translation>
    </message>
    <message>
        <source>The battles cannot be compared.</source>
        <translation>As batalhas não podem ser comparadas.</translation>
    </message>
    <message>
        <source>The battles diverge</source>
        <translation>As batalhas divergem</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Causas</translation>
    </message>
    <message>
        <source>This would give away the result. Watch on, or press R to skip to it.</source>
        <translation>Isto revelaria o resultado. Continue assistindo, ou tecle R para pular até ele.</translation>
    </message>
</context>
<context>
    <name>acies::viewer::WhyPanel</name>
    <message>
        <source>As fought</source>
        <translation>Como foi</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>De outro modo</translation>
    </message>
    <message>
        <source>Show the moment</source>
        <translation>Mostrar o momento</translation>
    </message>
    <message>
        <source>Watch it otherwise</source>
        <translation>Ver de outro modo</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>Fazer esta mudança</translation>
    </message>
    <message>
        <source>Why %1 won</source>
        <translation>Por que %1 venceu</translation>
    </message>
    <message>
        <source>Why nobody won</source>
        <translation>Por que ninguém venceu</translation>
    </message>
</context>
</TS>
