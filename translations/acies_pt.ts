<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Shipped</name>
    <message>
        <source>Blue host</source>
        <extracomment>blue.army.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feudal host</source>
        <extracomment>feudal.army.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A legion</source>
        <extracomment>legion.army.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phalanx</source>
        <extracomment>phalanx.army.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steppe army</source>
        <extracomment>steppe.army.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red host</source>
        <extracomment>red.army.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>armour.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding or a small shield</source>
        <extracomment>armour.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield and helmet</source>
        <extracomment>armour.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Great shield and bronze</source>
        <extracomment>armour.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mail and shield</source>
        <extracomment>armour.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mail for horse and rider</source>
        <extracomment>armour.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate</source>
        <extracomment>armour.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first battle</source>
        <extracomment>first.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red has a few more swordsmen, archers and knights than you, and the very same plan. Press Fight and watch yours lose. Then change the plan: where do your troops stand, and when do they move? The shipped plan &quot;Hammer and anvil&quot; is one answer.
</source>
        <extracomment>first.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>first.battle.yaml
----------
plain.battle.yaml
----------
valley.battle.yaml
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
ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>first.battle.yaml
----------
plain.battle.yaml
----------
valley.battle.yaml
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
ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual plan</source>
        <extracomment>first.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archers shoot first, then everyone attacks what is in front of them.</source>
        <extracomment>first.tactic.yaml
----------
straight-ahead.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open plain</source>
        <extracomment>plain.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feudal host meets a steppe army, with room for anything on either flank.</source>
        <extracomment>plain.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The narrow valley</source>
        <extracomment>valley.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A legion meets a phalanx between a river and a wood, where a flank is hard to turn.</source>
        <extracomment>valley.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee infantry</source>
        <extracomment>categories.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranged infantry</source>
        <extracomment>categories.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee cavalry</source>
        <extracomment>categories.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranged cavalry</source>
        <extracomment>categories.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chariots and elephants</source>
        <extracomment>categories.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>categories.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrust</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crush</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy point</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sling stone</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine shot</source>
        <extracomment>damage_types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agincourt, 1415</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Henry V&apos;s hungry army finds the road to Calais blocked. It moves up to where the woods are closest, plants its stakes and waits. Between the armies lies a ploughed field that has had a night of rain.

The English numbers rest on pay records. The French total is disputed, from a third more than the English to four times as many. Its division into lines, and the map, are estimates.</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>England</source>
        <extracomment>agincourt.battle.yaml
----------
crecy.battle.yaml
----------
hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men-at-arms</source>
        <extracomment>agincourt.battle.yaml
----------
courtrai.battle.yaml
----------
crecy.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longbowmen</source>
        <extracomment>agincourt.battle.yaml
----------
crecy.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>France</source>
        <extracomment>agincourt.battle.yaml
----------
courtrai.battle.yaml
----------
crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French vanguard</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French main body</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French horse</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rearguard</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mounted wings fail against the archers, and run before the men on foot come to grips.</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line reaches the English, the archers join in, and it is beaten.</source>
        <extracomment>agincourt.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes and mud</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the French come through the mud under the arrows, and have the archers join the melee from the sides.</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bows first</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the crossbowmen, and send the men on foot against the archers together with them. The horse waits for a gap.</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three lines</source>
        <extracomment>france.tactic.yaml
----------
three-lines.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter the archers with the mounted wings, then crush the English men-at-arms on foot.</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arsuf, 1191</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Richard&apos;s army is marching down the coast with the sea at its back, and Saladin&apos;s horsemen pour out of the woods to shoot it apart. The knights have one charge in them, and must keep it until it will count.

The totals are disputed, and some put the two armies near 20,000 each. The split of each side, the Ayyubid order and the map are estimates. The march itself is left out.</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crusaders</source>
        <extracomment>arsuf.battle.yaml
----------
nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hospitallers</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Royal knights</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templars</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ayyubids</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse archers</source>
        <extracomment>arsuf.battle.yaml
----------
carrhae.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light horse</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Askaris</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saladin&apos;s guard</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crusader foot keeps its ranks under a long shower of arrows.</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knights charge, and the Ayyubid army then runs.</source>
        <extracomment>arsuf.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves of arrows</source>
        <extracomment>ayyubids.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot until the column comes apart, and press hardest on the Hospitallers at its tail.</source>
        <extracomment>ayyubids.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One charge</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the knights behind spears and crossbows until the enemy is close and tired, charge together, and rally short.</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannae, 216 BC</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rome has raised the largest army in its history, and means to walk through Hannibal&apos;s center by sheer weight. The river Aufidus closes one flank. Hannibal has fewer foot, but far better horse.

The totals follow Polybius and Livy, leaving out the 10,000 Romans who guarded the camp. The split of each side&apos;s horse, the number of Africans and the map are estimates.</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carthage</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gauls and Iberians</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Africans</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slingers</source>
        <extracomment>cannae.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Javelinmen</source>
        <extracomment>cannae.battle.yaml
----------
gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hasdrubal&apos;s horse</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numidians</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rome</source>
        <extracomment>cannae.battle.yaml
----------
carrhae.battle.yaml
----------
cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hastati</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Principes</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triarii</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velites</source>
        <extracomment>cannae.battle.yaml
----------
cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roman horse</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allied horse</source>
        <extracomment>cannae.battle.yaml
----------
gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Roman horse by the river breaks before any of the legions do.</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Carthaginian center is driven back, and then the Africans strike the legions in the flank.</source>
        <extracomment>cannae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double envelopment</source>
        <extracomment>carthage.tactic.yaml
----------
double-envelopment.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The center gives ground between two columns of Africans, while the heavy horse wins its wing and closes the ring from behind.</source>
        <extracomment>carthage.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the numbers</source>
        <extracomment>rome-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form as wide as the field allows, with foot on both wings to stop the horse, and keep the triarii back to guard the rear.</source>
        <extracomment>rome-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight in the center</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand much deeper than usual and crush the enemy&apos;s center, while the horse buys time.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carrhae, 53 BC</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crassus has marched seven legions into open desert. Surena meets him with a quarter of the numbers, all mounted, and a train of camels loaded with spare arrows. The Romans expect the quivers to run dry.

The Roman numbers and the 1,000 cataphracts follow Plutarch. The number of horse archers, their supply of arrows and the length of the day are estimates. The battle ends at nightfall, before the retreat in which most of the Romans were lost.</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parthia</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cataphracts</source>
        <extracomment>carrhae.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legions</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohorts of Publius</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light foot</source>
        <extracomment>carrhae.battle.yaml
----------
courtrai.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archers of Publius</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse of Publius</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>carrhae.battle.yaml
----------
cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cataphracts do not charge the legions in the first half hour.</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sortie of Publius is broken while the main body still stands.</source>
        <extracomment>carrhae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot, and never close</source>
        <extracomment>parthia.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride round the square and shoot. The cataphracts wait for whatever comes out of it.</source>
        <extracomment>parthia.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hollow square</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand on all four sides until the arrows run out. When they do not, send Publius to force a fight.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courtrai, 1302</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The militias of the Flemish towns stand with the river Lys behind them, and streams and soft ground in front. Against them rides the chivalry of France, which has never lost to townsmen on foot.

The totals are modern reckonings from town accounts and chronicles. The number of Flemish crossbowmen, both deployments and the map are estimates.</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flanders</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town militia</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knights</source>
        <extracomment>courtrai.battle.yaml
----------
hastings.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knights charge the pikes, and fail to rout them.</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knights break before their own foot does.</source>
        <extracomment>courtrai.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the streams</source>
        <extracomment>flanders.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand a little behind the water, so that the knights arrive slow and in disorder, then push them back into it.</source>
        <extracomment>flanders.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make way for the knights</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open with the foot, then call it back and decide the day on horseback.</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crécy, 1346</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edward III has picked a hillside with both flanks covered, dug pits along its front and rested his men. The French come up late in the day, straight off the march, and attack one body at a time as they arrive.

The French men-at-arms and the Genoese follow the chronicles as modern writers read them. The English breakdown, the number of French foot, the times of arrival and the map are estimates.</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hobelars and mounted archers</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genoese</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alençon&apos;s knights</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorraine&apos;s knights</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The king&apos;s knights</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levies</source>
        <extracomment>crecy.battle.yaml
----------
gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Genoese lose the shooting match, and run before any melee.</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One charge after another fails, though some reach the English men-at-arms.</source>
        <extracomment>crecy.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand and shoot</source>
        <extracomment>england.tactic.yaml
----------
persia.tactic.yaml
----------
skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot each attack as it climbs, and stop the survivors with men-at-arms on foot.</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the army</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest until the foot is up, let it draw the arrows, and then charge with all the horse at once.</source>
        <extracomment>france-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight off the march</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the crossbowmen first, and then each body of horse as it comes up.</source>
        <extracomment>france.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cynoscephalae, 197 BC</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two armies have blundered into each other in fog, on either side of a broken ridge. Philip has the crest, but only half of his pikemen are on it. The rest are still climbing the far slope in column of march.

The Macedonian numbers and the Roman total come from Polybius and Livy. The split of the Roman foot, the time at which the late pikemen come up, and the map are estimates.</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left legion</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right legion</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aetolians</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephants</source>
        <extracomment>cynoscephalae.battle.yaml
----------
gaugamela.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macedon</source>
        <extracomment>cynoscephalae.battle.yaml
----------
gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right phalanx</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peltasts</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left phalanx</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thracians</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Illyrians</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercenaries</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formed pikemen push the Roman left back.</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unready Macedonian left breaks before the right does.</source>
        <extracomment>cynoscephalae.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downhill at once</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge with the wing that is ready, in double depth, and let the other form up behind the crest.</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold left, strike right</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand against the formed pikes, and send the elephants and the right legion at the wing that is not ready.</source>
        <extracomment>rome.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaugamela, 331 BC</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darius has chosen a wide plain and had it cleared for his chariots. His line overlaps both of Alexander&apos;s wings. The Macedonian left must hold for as long as it takes the Companions to reach the Great King.

The Macedonian total, the chariots and the elephants come from ancient writers. Everything else about the Persian army, and the sizes of the Macedonian units, are estimates.</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Companions</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thessalians</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hypaspists</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phalanx</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek and Thracian foot</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archers</source>
        <extracomment>gaugamela.battle.yaml
----------
hastings.battle.yaml
----------
types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persia</source>
        <extracomment>gaugamela.battle.yaml
----------
marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Royal kinsmen</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Royal guard</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek mercenaries</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mardian archers</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bactrian and Scythian horse</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse of the left</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse of the center</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse of Mazaeus</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light troops shoot at the chariots, which are beaten off before any Macedonian heavy foot has run.</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Macedonian left is attacked, but does not break.</source>
        <extracomment>gaugamela.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wedge</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard both flanks, screen the chariots with light troops, and drive the guards and the Companions at the Persian center.</source>
        <extracomment>macedon.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chariots and both wings</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break up the pikes with chariots, then wrap the horse round both ends of the shorter line.</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Housecarls in front</source>
        <extracomment>england-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put steady troops along the whole front, where a feint cannot tempt them, and keep the fyrd behind to fill the gaps.</source>
        <extracomment>england-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shield wall</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the ridge on foot, and do not move.</source>
        <extracomment>england.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hastings, 1066</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harold has marched from one battle in the north to another in the south, and blocks the road to London from a ridge with woods on both sides. William has archers and horse, and the English have neither, but he must attack uphill and win before dark.

No count of either army or of the dead survives. The numbers here are the usual modern estimates, and the map is a sketch.</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normandy</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norman foot</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Housecarls</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fyrd</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first attacks by foot and horse fail to break the shield wall.</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English who chase downhill are caught by the knights.</source>
        <extracomment>hastings.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bows, foot, horse, and again</source>
        <extracomment>normandy.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack in waves, and let the horse pretend to flee so as to draw the English off the ridge.</source>
        <extracomment>normandy.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leuctra, 371 BC</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparta has brought its allies into Boeotia, and nobody has beaten a full Spartan army in the open. Epaminondas packs the Thebans into one deep column opposite the Spartan king, and holds the rest of his line back.

The totals, the Sacred Band and the 700 Spartiates come from ancient writers. The other divisions of the hoplites and the map are estimates.</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thebes</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sacred Band</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theban hoplites</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boeotian hoplites</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theban horse</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparta</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spartiates</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lacedaemonians</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allied hoplites</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spartan horse</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spartan horse is beaten before the hoplites meet.</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spartan right breaks before the allies do.</source>
        <extracomment>leuctra.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach round the left</source>
        <extracomment>sparta.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horse screens the king&apos;s wing, which leads the advance. The allies follow with no great will.</source>
        <extracomment>sparta.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oblique order</source>
        <extracomment>thebes.tactic.yaml
----------
oblique-order.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the way with the horse, strike the king&apos;s wing with one deep column, and keep the rest out of the fight.</source>
        <extracomment>thebes.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong wings, thin center</source>
        <extracomment>athens.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match the enemy&apos;s width by thinning the center, run through the arrows, win on both wings and turn inwards.</source>
        <extracomment>athens.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon, 490 BC</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Persian force has landed on the plain of Marathon, between the hills and the sea. The Athenians have no horse and no bows, and must cross a mile of open ground to reach an enemy who has plenty of the latter.

The Greek numbers come from ancient writers. The Persian total is a guess within a wide range, and its split into spears and bows, the frontage and the map are estimates.</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Athens</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Athenian hoplites</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plataean hoplites</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persian and Saka spears</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persian and Saka bows</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject spears</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject bows</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both Persian wings run before the Persian center does.</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both Greek wings turn on the Persian center, which then breaks.</source>
        <extracomment>marathon.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best on the wings</source>
        <extracomment>persia-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the Persians opposite the strong Greek wings, the subjects opposite the thin center, and every bow in front.</source>
        <extracomment>persia-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receive the attack behind a screen of spears, with the best troops in the middle.</source>
        <extracomment>persia.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigismund&apos;s advice</source>
        <extracomment>crusaders-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the army together. The foot takes the stakes and the archers, and the horse guards its flanks and waits for the reserve.</source>
        <extracomment>crusaders-better.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The French go first</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The French charge at once. The main body follows too far behind to help, and its wings have no heart for the fight.</source>
        <extracomment>crusaders.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nicopolis, 1396</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crusaders have the Danube behind them and a long slope in front. The French knights can see only light horse on it, and will not wait for King Sigismund. The stakes, the archers and Bayezid&apos;s reserve lie beyond.

Only the rough size of the two armies is known. Every division of them, both deployments, the losses and the map are estimates.</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ottomans</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Akinjis</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot archers</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sipahis</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Household horse</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serbian knights</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French knights</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigismund&apos;s horse</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wallachians</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transylvanians</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The French charge routs some of the first Ottoman troops that it meets.</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Ottoman horse breaks the French before the main body has struck a blow.</source>
        <extracomment>nicopolis.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes, arrows and a reserve</source>
        <extracomment>ottomans.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the knights onto the stakes and the bows, and meet them with fresh horse when they are spent.</source>
        <extracomment>ottomans.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The center steps forward and then gives ground, and both wings close in on whoever follows it.</source>
        <extracomment>double-envelopment.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hammer and anvil</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The foot stands in one wide line and pins the enemy. The horse keeps back until then, and rides round both ends.</source>
        <extracomment>hammer-and-anvil.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horns of the bull</source>
        <extracomment>horns.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horse sweeps round both ends at once, and the foot follows straight up the middle.</source>
        <extracomment>horns.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best troops strike one end of the enemy in depth, while the rest hang back out of reach.</source>
        <extracomment>oblique-order.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield wall</source>
        <extracomment>shield-wall.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand in one long line with the bows behind it, and keep the horse back for whatever gets round.</source>
        <extracomment>shield-wall.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot and give way</source>
        <extracomment>solution.tactic.yaml
----------
shoot-and-give-way.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wear the enemy down with every missile, and close only when they are spent.</source>
        <extracomment>shoot-and-give-way.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <extracomment>straight-ahead.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skirmishers open, the first line wears the enemy out, and a fresh second line finishes the work.</source>
        <extracomment>three-lines.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Woods</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mud or marsh</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rough ground</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>River or ditch</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road or bridge</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep water</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>terrain.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levy spearmen</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hoplites</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pikemen</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swordsmen</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legionaries</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warband</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Javelin cavalry</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chariots</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ballistae</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catapults</source>
        <extracomment>types.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knife</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sidearm</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maul and hatchet</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spear</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pike</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poleaxe</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lance and sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rider&apos;s spear or sword</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scythed wheels</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tusks and feet</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Javelin</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pilum</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sling</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Composite bow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longbow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossbow</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ballista</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catapult</source>
        <extracomment>weapons.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong end of the line</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have men-at-arms in plate and a raw warband. Red has knights and some poor levies. Watch which of your troops the knights charge, and what your best men are doing meanwhile.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knights charge your left, where the warband stands. Who could stop them?</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The five dots under a slot set its rank. Your strongest troops go to the slots with the highest ranks.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “Left flank”, click the fifth dot under each of the two slots. The men-at-arms and the warband change places.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks decide who stands where. Give the highest ranks to the slots where the fighting will be hardest.</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel on the right</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knights first</source>
        <extracomment>ranks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel on the left</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too eager by half</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red’s swordsmen are marching on your levies, who cannot beat them alone. Your cavalry could tip the fight, but it charges at once. Watch it fight far from any help, and see what then becomes of the levies.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your riders have the right order at the wrong time. Let Red’s swordsmen come to you first.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rule waits for its event, and until then the line defends. Which event tells you that the swordsmen are busy?</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the card in “Right flank”. In its rule, change “the battle starts” to “melee starts”.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event says when an order begins. The same charge that fails alone can win once the enemy is busy fighting.</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge at once</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swords ahead, pikes at home</source>
        <extracomment>events.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the clash</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hedge of pikes</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red’s pikemen are advancing in one long line. Your spearmen will meet them, and then your knights will charge. Watch which side of the pikes the knights run into.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flanks</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pikes are strong in front and slow to turn. Your knights are fast.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Melee attack” goes straight at the enemy. “Flank attack” goes round the end of their line first.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the card in “Left flank” and change “Melee attack” to “Flank attack”. Do the same in “Right flank”.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops who are fighting in front cannot turn to meet a blow from the side. Hold them with your infantry, and send your riders round.</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight at them</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pikes forward</source>
        <extracomment>flanks.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round the ends</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch us if you can</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wild warband is coming for your horse archers. They are fine shots and much faster than any man on foot. Watch what they do when the warband reaches them.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skirmishing</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse archers cannot shoot while they fight hand to hand. Why let themselves be caught?</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With “Ranged attack”, troops stand and shoot. With “Skirmish”, they shoot and give way as the enemy comes near.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click “Center, line 1”. In its rule, change “Ranged attack” to “Skirmish”.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skirmishers give up ground and keep shooting. Use them to wear down an enemy who is too slow to catch them.</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush them</source>
        <extracomment>skirmishing.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody to spare</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your men-at-arms are far better than Red’s levies, and every one of them stands in the front line. But Red has riders too. Watch the left end of your line, and see who comes to help it.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The riders strike the end of your line, and nobody stands behind it. Does everyone need to be in front?</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep some troops back. A second line shares your soldiers with the first, and is free to meet whatever comes round the side.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “Center”, click “Add a line”. Half of your men-at-arms move into it. Leave its order as “Defend”.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reserve is not wasted. A shorter line with troops behind it can survive a blow that breaks a long, thin one.</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One long line</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riders round the end</source>
        <extracomment>reserves.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line in reserve</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King of the hill</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your swordsmen wait at the foot of a steep hill. Red’s veteran warband will soon cross the valley beyond it. Watch who stands higher when the two lines meet.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher side hits harder. You are much nearer to the hill than Red is.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Melee attack” would take you over the hill and down into the valley. “Advance” goes a set distance, and then defends.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click “Center, line 1”. Change “Defend” to “Advance”, and set it to 200 metres.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where the fight happens. Reach the high ground first, stop there, and let the enemy do the climbing.</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait at the foot</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the hills</source>
        <extracomment>ground.battle.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the hill</source>
        <extracomment>solution.tactic.yaml</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::ArmyEditor</name>
    <message>
        <source>Change a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename an army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the army as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names and position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The army&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To its right of the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contingents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 points a hundred)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More about these troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiredness, 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They arrive after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commander is with them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They lie hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They plant stakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 of %3 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 points: %3 too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::BattleView</name>
    <message>
        <source>Follow the selected block (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the troops, or the whole field (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 soldiers, cohesion %3
%4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::BriefingCard</name>
    <message>
        <source>Take the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First, see this plan lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the defeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the plan until it wins %1 of its battles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To pass, change only your own plan. Undo the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Passed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch it win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::BrushBar</name>
    <message>
        <source>The brush&apos;s width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> × 50 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BRUSHES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Carrier</name>
    <message>
        <source>Duplicate a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a slot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Clerk</name>
    <message>
        <source>Save the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to the battle “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to the plan for %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to the army of %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::ComparePanel</name>
    <message>
        <source>A is your plan as it stands. B is another plan, or the same plan under a mod. Both meet the same luck, seed for seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mod…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mod&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the mod %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::DebriefPanel</name>
    <message>
        <source>Whose plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to where rule %1 starts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::DemoView</name>
    <message>
        <source>Stop or start the moving picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::ExhibitCard</name>
    <message>
        <source>Use this plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Explainer</name>
    <message>
        <source>When %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::FieldEditor</name>
    <message>
        <source>The arrow keys move the brush, and Space paints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the field</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::FieldView</name>
    <message>
        <source>The field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 m high</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::FinePrint</name>
    <message>
        <source>Change the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth, spacing and slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread thinner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of its troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled first by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the enemy&apos;s end on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the enemy&apos;s end on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rank</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::FormationBoard</name>
    <message>
        <source>+ Add a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap left and right in the whole plan (Ctrl+M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a slot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::HeatMap</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vs %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Inspector</name>
    <message>
        <source>Click a block on the field, or press the comma and full stop keys, to see what it is doing and why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has lost none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHY IS IT DOING THIS?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHERE ITS COHESION WENT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TARGET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SO FAR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will break below %1 cohesion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies felled: %1
Idle for %2, blocked for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the commander&apos;s block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiredness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Score %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next best, %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::LineActions</name>
    <message>
        <source>Cu&amp;t the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste behind the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remo&amp;ve the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it &amp;forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to the &amp;left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to the ri&amp;ght</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::LineCard</name>
    <message>
        <source>Remove this line (Delete)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, copy or duplicate this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the last battle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::LinePanel</name>
    <message>
        <source>RULES · the highest that applies wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lines yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a rule (%1 of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line to the center or a flank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until one of these applies, the line defends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last battle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 have no slot. They will wait behind the center.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give them a line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::LiveOdds</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the suggested plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This battle cannot be fought as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2, %3 battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live odds are off. The View menu turns them on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 before this edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change since the last edit: %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying changes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one change was found to help. “Suggest” in the Odds view tries several together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a typical battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest a change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::LossChart</name>
    <message>
        <source>The spread of losses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::MainWindow</name>
    <message>
        <source>That could not be done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the plan from a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acies files (*.yaml *.yml *.replay);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the &amp;previous battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a replay &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;replay, with its notes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report as one &amp;HTML page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This moment as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This moment as &amp;SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;events as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every &amp;tick as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;video at %1×, as framed now…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;video (install ffmpeg first)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plan &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight with the &amp;next seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &amp;JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acies did not close properly, and has kept your unsaved work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your side wins this one. When you have seen enough, “Change the plan” takes you back to the lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch where it goes wrong; drag along the timeline to skip ahead. Then press “Change the plan”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take another &amp;plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the battle &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy&apos;s p&amp;lan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &amp;up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ive odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::MessageStrip</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further errors: %1. “acies-cli check” lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::NotesPanel</name>
    <message>
        <source>A new note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note on this moment (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin it at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to this note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this note; its text returns to the box above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other notes are on the timeline, and in the exported report.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::OddsPage</name>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::OddsPanel</name>
    <message>
        <source>One battle is an anecdote. This fights your plan against theirs over many seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” against “%2”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::OutcomeBar</name>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::OverlayBar</name>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::PlanPage</name>
    <message>
        <source>Show the briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;enemy&apos;s army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview with: %1 soldiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Preview</name>
    <message>
        <source>%1
%2 soldiers, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest of their category: they go to its highest rank.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Recovery</name>
    <message>
        <source>Recover unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Replays</name>
    <message>
        <source>Fighting… %1 into the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This battle has notes, and its replay is not saved. Save it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::RuleCard</name>
    <message>
        <source>Raise its priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower its priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing, target and pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the event is looked for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the soldiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watches line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes first for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the best target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a run, and so more tired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::SettingForm</name>
    <message>
        <source>Change the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for each army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West to east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> × 50 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North to south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the armies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height, nightfall and blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step of height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night falls after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soldiers in a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by their type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::SetupPage</name>
    <message>
        <source>What to edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::SlotTile</name>
    <message>
        <source>Slot %1: %2, rank %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none in this army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty	takes no room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap	leaves ground open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear a slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to choose the troops, or drag to move them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dots set the rank: the strongest troops go to the highest.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::StartPage</name>
    <message>
        <source>The library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic plans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan the battle. Then let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw up your army and give each line its rules. The troops fight by themselves, and the replay shows you why it went as it did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each takes a few minutes: watch a defeat, then find the one idea that turns it round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command either side, starting from the plan that its general used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battles with no set answer. Change the armies and the ground under “Set up”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan fits any army. The one that you choose becomes yours in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that you choose becomes yours in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plans, armies, battles and replays that you open or save appear here. You can also drop files on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight an open battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the first lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::StoryPanel</name>
    <message>
        <source>The story of the battle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::StudyPanel</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan or the battle has changed since these figures. Run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This was stopped early, and the figures are those so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighting… %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOLDIERS LOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a typical battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::SuggestPanel</name>
    <message>
        <source>The coach tries many edits against the enemy&apos;s plan, and offers the few that help most. The computer general drafts a whole plan in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits to your plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new plan by the computer general: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying plans…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain plan: shooters in front, foot behind, horse on the wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your plan as it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the suggested plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Supplies</name>
    <message>
        <source>From a &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This battle&apos;s &amp;own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer general: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take another plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take another army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer general is planning…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 fighting, cohesion %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::TopBar</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::TournamentPanel</name>
    <message>
        <source>Your plan and the shipped ones each fight all the others from both ends, with the same army on both sides. A draw counts as half a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shipped armies and fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your army on this field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds for each pairing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The army to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All armies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (best: %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Transport</name>
    <message>
        <source>Play backwards (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous key moment (Page Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next key moment (Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (Up and Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: left battle · Dashed: right battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: soldiers · Dashed: cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still fighting: %1 %2 · %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::TroopPalette</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none in this army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag onto a slot, or click to add a line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::WatchPage</name>
    <message>
        <source>The field of the other battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contingent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for where the battles part…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>acies::Words</name>
    <message>
        <source>Writing the figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those, in flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still on the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soldiers still fighting (solid) and cohesion (dashed), from the start to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armies as they were drawn up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pale edge is the front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In loose order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar length: soldiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar colour: cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand in front of the center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand behind the center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand on both wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all stand on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all stand on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand in front, across all three sectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on their %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 min after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 when %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as now, then %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand %1 m back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand level with the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>form %1 blocks deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>form one block deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spread out, in thinner blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>close up, in full blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No edits were tried. With this plan %1 wins %2 (95% interval %3 to %4), over %5 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No edit was found to help. With this plan %1 wins %2 (95% interval %3 to %4), over %5 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these edits %1 wins %2 (95% interval %3 to %4), over %5 seeds that the search did not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies: rule %1 is above it and starts no later. Move it above that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies: rule %1 has taken the line off the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies: no troops stand where it looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies: there is no line ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies: neither army has missiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies: the troops that it watches have no missiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applies: night falls before its delay is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These troops have no missiles. They will only keep away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These troops have no missiles. They will attack hand to hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy has no troops of the kind that it goes for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Competent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This army has no troops for this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in one block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost %1 (%2) and felled %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left by order at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No block broke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of it had broken by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 blocks broke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What shook it most was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On average a block was idle for %1 and blocked for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applied: its event did not happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applied: its event came at %1, but rule %2 outranked it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applied: its event came at %1, but the line was gone before it could.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applied: its event came at %1, but the battle ended before its delay did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never applied: the line had no troops on the field at the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>again later, %1 times in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two battles are the same from start to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles differ from the start: their troops are not drawn up alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles part at %1: %2 have the order “%3” on the left and “%4” on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles part at %1, when %2 are first in different places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles part at %1, when %2 first come to different harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles are the same until one of them ends, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 appear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 out of missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 strike the flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 strike the rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 give ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 give chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commander lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the army gives way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the upper hand at nightfall, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw after %1: both armies broke together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stalemate after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw at nightfall, after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: of %2 soldiers, %3 lost (%4; %5 of them in flight), %6 fled, %7 still on the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no missiles to shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has shot all its missiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way round the enemy&apos;s line, so it attacks the front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is held in melee and cannot follow its order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has made its move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These raw troops have broken ranks against their orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cohesion is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is holding its ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is lying hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands ready to meet %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is stepping in to help a neighbour against %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is going to the place that it must hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is looking for room to form up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is marching on %1, in step with its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is backing up %1 from the rank behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is closing with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is charging %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is making for the open flank of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is going round the end of the enemy&apos;s line, past %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is going round %1, who are in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is taking a way round bad ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is waiting behind %1 for room to get through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has opened its ranks to file through friends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can find no way to where it should go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sees no enemy, and is moving ahead to find one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is fighting %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned in front, it cannot turn to meet %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is getting the worse of it, and giving ground to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is shooting at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is moving into range of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no clear shot at %1 without hitting other troops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is giving way before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is keeping its distance from the enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no room left to get away from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is advancing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is stepping back with its face to the enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is withdrawing, to form up further back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is pretending to flee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is pursuing %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot catch %1, and lets them go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is running for the edge of the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its escape is cut off, and its soldiers are being killed or taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 meet %2 head on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 strike %2 in the flank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 strike %2 from behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not reached the field yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its soldiers are dead or taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has left the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay does not tell this side&apos;s reasons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shoots at %1 as it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its orders are unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has broken, and obeys no rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule applies, so it defends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 applies: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1° turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>others in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attacking it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already its target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named by its rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have the order: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 retreat by order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 break and run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leave the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 start shooting at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 run out of missiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reach the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 come out of hiding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 give ground to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chase %2 against orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commander, who was with %1, has fallen or fled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 runs, median length %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won by %1, the historical winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median losses of %1; history has %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won by %1 with a better plan, against %2 with its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The historical winner wins most runs: %2 of %1 battles.
Both sides&apos; median losses are in range: %3 of %1.
Episodes that occur in most runs: %4 of %5.
Better plans that gain the loser %6 points or more: %7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went over to the attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went forward to shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 set off round the end of the enemy&apos;s line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 began to fall back, as planned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pulled back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pretended to flee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 halted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could bear the missiles no longer, and ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broke, worn down hand to hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broke, never having recovered from the shock of the charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broke under attack from flank and rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 were swept away in the panic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 saw that the day was lost, and ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, left without a leader, ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broke, their ranks spoiled by the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fled, their horses mad with fright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;s </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on both wings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opened the shooting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first blows were struck, between %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came out of hiding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had shot their last missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took %2 in the flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fell on %2 from behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 were giving ground before %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left their places, against orders, to chase %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 were ordered off the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost its commander, and the news shook the whole army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the army of %1 was in full flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Almost at once, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %2 minutes, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With that, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 minutes later, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was another %2 minutes before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meanwhile %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soon afterwards, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two,three,four,five,six,seven,eight,nine,ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took the field with an army of %2, against %4 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night fell with %1 clearly ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field belonged to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both armies ran at the same moment, and nobody held the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night fell with nothing decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither army came to grips with the other, and the day ended in a stalemate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fighting died away with neither army beaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost %2 (%3) and %4 lost %5 (%6), most of them in the rout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost %2 (%3) and %4 lost %5 (%6).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What did most to undo %1 was %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds to watch: %1 is typical, %2 the best and %3 the worst.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its battles that each row&apos;s plan won against each column&apos;s, with a draw as half:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best with %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins %2 of %5 battles (95% interval %3 to %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2 of its soldiers at the median, and from %3 to %4 in nine battles of ten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p &lt; 0.001</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the same seeds, B changes the chances of %1 by %2 points (95% interval %3 to %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than luck (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could be luck (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beats every other plan with every army.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plan beats all the others with every army.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fought up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (seed %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching… %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (improved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer general (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the battles fought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compare needs something to tell a from b: give --plan-b or --config-b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan an ancient or medieval battle, and watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battles, tactics, armies, mods or replays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a mod over the shipped config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light or dark; the desktop&apos;s if left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size, as in 1440x900.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the window to a PNG file and exit. It needs no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a screenshot: the time, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a screenshot: the id of the block to select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a screenshot: the metres of field to show across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a screenshot: contingent, story, debrief or notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a width and a height from 300 to 8000, as in 1440x900</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held, lost %1, felled %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken by %1, lost %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 broke, lost %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write this file: %1. Whatever was there before is unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is not of the kind to be written, so it is left alone; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is too large; the limit is %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file; save it as UTF-8 YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty; it should hold a tactic, an army, a battle or a config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot tell what this file is: an army has &apos;contingents&apos;, a battle &apos;sides&apos;, and a tactic &apos;left&apos;, &apos;center&apos; or &apos;right&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file of the kind &apos;%1&apos; is needed here, but this one is of the kind &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is in format %1, and this Acies reads up to format %2; use a newer Acies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid YAML (%1); check the indentation, colons and brackets here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tab is used as indentation; use spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a no-break space is used where YAML needs a plain one; retype the spaces on this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is a Markdown code fence and not YAML; remove it, and the one at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this quote is never closed; add the closing quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second YAML document starts here; give it a file of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nesting is too deep; the limit is %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds too much, with its aliases written out; the limit is %1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this alias stands inside its own anchor; move it outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; can merge only maps of keys and values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key is missing here, or is not a plain word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice, here and on line %2; keep one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;; the keys here are %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is missing; add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;; did you mean &apos;%3&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;; use one of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs keys and values here, as in {key: value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a list; start each item with &apos;- &apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs text; put it in quotes if it has a colon or brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs true or false, not &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a number, not &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a whole number, not &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs one ASCII letter or sign, not &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1: %2&apos; could mean %3 or %4, as a comma or point can group digits or start a fraction; write the one that you mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inside braces the comma splits &apos;%1: %2&apos; in two; leave it out, or use a point for a fraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but must be from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list &apos;%1&apos; has a length of %2, but needs exactly %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list &apos;%1&apos; has a length of %2, but needs from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule on line %2 has priority %1 too; give each rule its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%2&apos; needs the key &apos;%1&apos;; add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes only with %2; remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule can never apply: &apos;%2&apos; has no line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule can never apply: a first line has no line ahead; name a sector with &apos;in&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the army has %1 soldiers; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an army has one commander; remove this one or the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this army costs %1 points, and the battle allows %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 rows, but the field has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %2 of &apos;%1&apos; is %3 letters long, but the field has %4 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hold &apos;%2&apos;; use one of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%2&apos; has the letter &apos;%1&apos; already; choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is based on itself, directly or through others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no &apos;range_m&apos;, so it cannot be a missile weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a &apos;range_m&apos;, so it cannot be a melee weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no config files here, so nothing is changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tactic has no slot for %2, so those soldiers (%1) wait in reserve behind the center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this army makes more than the limit of %1 blocks; use larger blocks or less spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this army has no ground to stand on: its half of the field has no room for its blocks (%1); enlarge the field, or make &apos;gap_m&apos; smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this battle has no &apos;history&apos; to be scored against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the episode &apos;%1&apos; names troops that are not in the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tournament needs at least two plans, and may have at most %1 pairings over all its armies and fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this battle has kinds of ground that the config in use lacks; give its mod with --config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a whole shard of a study; run that shard again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this shard is not of the same study as %1: its &apos;%2&apos; differs. Run it again with the same files and options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shard %1 is given twice, here and as %2; leave one out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shards of this study are missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an Acies replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this replay is damaged; get another copy, or fight the battle again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this copy of unsaved work is damaged, and cannot be recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no frame at %1 s; the battle ends at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranged attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flank attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feign retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds its ground, turns to meet a threat and shoots whatever comes in range. It does not chase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marches on the enemy as one line, charges over the last stretch, and pursues those who run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes to a useful range and shoots. With no missiles left, it attacks hand to hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoots in loose order, and slips back through its friends when anything comes close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes round the end of the enemy&apos;s line, then strikes its side or rear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the field at once, even out of a melee, and does not come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves straight ahead by a set distance, then defends there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives ground slowly, still facing the enemy and still fighting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs back through its friends and forms up again behind them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pretends to flee, then turns on whoever follows. Raw troops take the bait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first moment. Use it for what the line does until something happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first volley is shot, by your troops or at them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two blocks meet hand to hand for the first time, and are pinned there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your blocks breaks and runs, or is ordered off the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the enemy&apos;s blocks breaks and runs, or is ordered off the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy comes within the distance that you set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block in melee has been forced back by the distance that you set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy strikes one of the blocks in its side or rear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of soldiers that you set has fallen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of the blocks that shoot have nothing left to shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of the line in front has run. It is the moment for a reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every enemy that these troops have fought has run, so they are free again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>veteran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not fighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shooting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses in melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shock of a charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Struck in flank or rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends fleeing nearby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The army&apos;s losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commander&apos;s fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frightened horses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy&apos;s missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fighting hand to hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shock of the charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being struck in flank and rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sight of friends running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the losses of the army as a whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loss of the commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bad ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the terror of the horses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the battle starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missiles fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>melee starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a friend retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an enemy retreats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an enemy is near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ground is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a flank is struck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>losses mount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missiles run out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line ahead breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fight is won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an enemy is within %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m of ground is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>losses reach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(line %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 soldiers cost %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watches line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goes for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en or pt; the desktop&apos;s if left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a screenshot: start, plan, watch, odds or setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acies: error: the battle ends at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acies: error: the battle&apos;s last block is number %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
