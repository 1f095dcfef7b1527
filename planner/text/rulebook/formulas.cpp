#include "planner/text/rulebook/formulas.h"

#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

namespace {

Chapter commonTerms()
{
    return {
        Words::tr("Terms that the formulas share"),
        {Prose{Words::tr("Each formula gives expected losses. The dice round them up or down, so that 2.3 is 2 seven "
                         "times in ten and 3 otherwise. A word with underscores is a column of the tables.")},
         Formula{Words::tr(
             "day = (1 ± {luck.army}) × (1 ± {luck.contingent}) × (1 ± {luck.block}), each rolled once for the "
             "battle as the sum of two uniform random numbers")},
         Formula{Words::tr("form = the skill of its experience × day × (1 − {tiredness.skill} × tiredness)")},
         Formula{Words::tr("fighters = the lesser of its soldiers and its front")},
         Formula{Words::tr("fullness = soldiers ÷ block_size")},
         Formula{Words::tr("bulk = √(the attacker's fullness ÷ the defender's), at most 1.4")},
         Formula{Words::tr("thinness = 1 ÷ fullness − 1, at least 0")},
         Formula{Words::tr("weight = 1 ÷ (1 + {thin.weight} × thinness)")},
         Formula{Words::tr(
             "exposure = (1 − what the victim's armour resists of the damage type) ÷ the victim's toughness")},
         Formula{Words::tr("footing = 1 − (1 − the ground's footing) × rough_ground, at least 0.15")},
         Formula{Words::tr("order = footing, at most 1, × (cohesion − {cohesion.breaks_at}) ÷ ({cohesion.steady_at} − "
                           "{cohesion.breaks_at}), from 0 to 1; it is 0 for loose troops")},
         Formula{Words::tr("brace = the weapon's brace × order × skill and experience (at most 1), against mounted "
                           "troops at its front; otherwise 0")},
         Formula{Words::tr("slope(k) = 1 + k × the grade downhill, and 1 ÷ (1 + k × the grade) uphill; grades over "
                           "{slope.steepest} count as that")}}};
}

Chapter missiles()
{
    return {Words::tr("Missiles"),
            {Prose{Words::tr("A block shoots once a round, as many shots as it has loaded. Nobody shoots into a melee, "
                             "over a crest, or further into cover than its sight_m.")},
             Formula{Words::tr("range = range_m × slope({slope.range})")},
             Formula{Words::tr(
                 "aim = (1 − (1 − {missiles.at_full_range}) × distance ÷ range), × {missiles.overhead} over other "
                 "troops, × {missiles.moving} on the move")},
             Formula{Words::tr("mark = √(the target's fullness), at most 1, × target_size × (1 − cover), × "
                               "{missiles.loose_target} if it is loose, × {faces.front.missiles} from the front, "
                               "{faces.flank.missiles} from the flank or {faces.rear.missiles} from the rear")},
             Formula{Words::tr("hits = soldiers × shots × form × lethality × aim × mark")},
             Formula{Words::tr("losses = hits × exposure")},
             Prose{Words::tr("For 30 s after a volley its target regains no cohesion, and moves at {missiles.slowed} "
                             "of its speed unless it is loose.")}}};
}

Chapter shock()
{
    return {
        Words::tr("The shock of a charge"),
        {Prose{
             Words::tr("The shock happens once, when two enemies meet. A block needs {shock.run_up_s} s to gather its "
                       "full speed, and shares its charge among the enemies that it meets at once.")},
         Prose{Words::tr(
             "Only a block that moves front first at its enemy has speed to strike with. Stakes before a defender "
             "count as the attacker's ground where they are worse, and disorder it once, as 50 m of them would.")},
         Formula{Words::tr("impetus = its share of charging speed × the worse charge of the two blocks' ground × "
                           "slope({slope.charge})")},
         Formula{
             Words::tr("force = charge × impetus × form × weight × (1 − the defender's brace), × {shock.loose_target} "
                       "on loose troops, or × (1 − {shock.dodge}) if it is a charge that tramples, × "
                       "{faces.front.shock} on the front, {faces.flank.shock} on the flank or "
                       "{faces.rear.shock} on the rear, ÷ (1 + {shock.fade} for each earlier charge)")},
         Formula{Words::tr("losses = force × fighters × the attacker's toughness × {shock.losses} × exposure")},
         Formula{Words::tr("recoil = {shock.recoil} × impetus × the defender's brace")},
         Formula{Words::tr("the riders' losses = recoil × the defender's fighters × {shock.losses} × exposure")},
         Prose{Words::tr("Horse that has not shaken the front of foot in {orders.recoil_s} s pulls back by itself.")}}};
}

Chapter melee()
{
    return {
        Words::tr("Melee and pursuit"),
        {Prose{Words::tr(
             "These formulas give losses per minute, and each round applies a sixth of them. Blocks that fight "
             "the same face share its fighters. The block that is losing a melee gives ground at up to "
             "{melee.push_mps} m/s.")},
         Prose{Words::tr("A melee comes in bouts of {melee.bout_s} s. Between foot, each bout after the first is a "
                         "lull with a chance of {melee.lull_chance}, and nobody is hurt in it. A fight on a flank has "
                         "two bouts before its first lull, and a block that falls back by order fights half as many.")},
         Formula{Words::tr(
             "bout = (1 ± {luck.bout}) for its line × (1 ± {luck.bout}) for itself, rolled anew for each bout")},
         Formula{Words::tr("surprise = 1 ÷ (1 + the seconds in contact ÷ {melee.flank_fade_s})")},
         Formula{Words::tr(
             "blows = fighters × skill × form × weight × bout × footing × slope({slope.melee}) × (1 + {melee.depth} "
             "for each of up to three blocks behind) × "
             "({melee.shaken_skill} + (1 − {melee.shaken_skill}) × cohesion), × {faces.front.losses_given} to "
             "its front, {faces.flank.losses_given} to its flank or {faces.rear.losses_given} to its rear")},
         Formula{
             Words::tr("losses = blows × lethality × exposure × (1 + {melee.brace_losses} × the attacker's brace), × "
                       "{faces.front.losses_taken} × (1 − the defender's guard × order) on the front, "
                       "{faces.flank.losses_taken} on the flank or {faces.rear.losses_taken} on the rear")},
         Prose{Words::tr(
             "A square multiplies its blows by {formations.square.blows}, its force in a charge by "
             "{formations.square.charge} "
             "and its losses to missiles by {formations.square.missiles}, and each of its faces counts as its front. "
             "For a wedge the three factors are {formations.wedge.blows}, {formations.wedge.charge} and "
             "{formations.wedge.missiles}, "
             "and for loose order {formations.loose.blows}, {formations.loose.charge} and "
             "{formations.loose.missiles}.")},
         Prose{Words::tr("A block loses half of its guard for each side that no friend in line or impassable ground "
                         "covers. A block that is struck in the flank or rear turns its rear ranks outward, which "
                         "moves both factors for that face towards 1.")},
         Formula{Words::tr(
             "turned = {melee.turned_ranks} × (1 − surprise) × fullness (at most 1) × (1 − twice its guard)")},
         Prose{Words::tr(
             "Fugitives within {pursuit.reach_m} m of a free enemy are struck. They run at "
             "{pursuit.flight_speed} times their running speed, divided on foot by the root of any burden over 1. "
             "They slip between enemies unless they are ringed: enemies stand within {pursuit.ring_m} m in "
             "{pursuit.ring_share} of the eight directions. While they are ringed and an enemy within "
             "{pursuit.cut_off_m} m bars their way, {pursuit.surrender_per_minute} of "
             "the block is lost each minute.")},
         Prose{Words::tr("Each pursuer strikes only the nearest fugitives.")},
         Formula{Words::tr("scatter = 1 ÷ (1 + (metres fled ÷ {pursuit.scatter_m})²)")},
         Formula{Words::tr(
             "losses in flight = the lesser of fighters × toughness and fugitives × their toughness, × "
             "{pursuit.lethality} × scatter × (1 − {tiredness.skill} × tiredness) × the ratio of speeds (at most "
             "2, and cubed if over 1) ÷ the fugitives' toughness")},
         Prose{Words::tr(
             "Once an army is beaten, each block of its routed foot loses a share as it leaves the field, to the "
             "winner's riders who are not holding their ground.")},
         Formula{Words::tr("share caught = {pursuit.beyond_field} × riders ÷ ({pursuit.beyond_field} × riders + the "
                           "beaten army's survivors)")}}};
}

Chapter cohesion()
{
    return {
        Words::tr("Cohesion"),
        {Prose{Words::tr("Cohesion starts at 1. Below {cohesion.wavers_at} the block wavers, and below "
                         "{cohesion.breaks_at} it routs. Each loss "
                         "in the table is multiplied by the block's frailty.")},
         Formula{Words::tr("frailty = (1 + {tiredness.cohesion} × tiredness) × (1 + {thin.steadiness} × thinness) ÷ "
                           "(steadiness × that of its experience × day), ÷ {commander.steadiness} within "
                           "{commander.reach_m} m of the commander")},
         BookTable{
             {Words::tr("Cause"), Words::tr("Cohesion lost")},
             {nameOf(CohesionLossCause::Missiles),
              Words::tr("(the share of the block lost × {missiles.cohesion} + the share hit ÷ toughness × "
                        "{missiles.disorder}) × fear. For foot, the part for hits fades as cohesion falls from "
                        "{cohesion.steady_at} to {cohesion.wavers_at}")},
             {nameOf(CohesionLossCause::Shock),
              Words::tr("force × {shock.cohesion} × bulk ÷ √toughness; for the riders, recoil × {shock.cohesion}")},
             {nameOf(CohesionLossCause::Melee),
              Words::tr("the share of the block lost × {melee.cohesion} × fear, less up to {melee.winning_relief} of "
                        "that for the winner, × (1 + {melee.losing_strain} × (odds − 1)² ÷ odds, if it is outfought by "
                        "odds of up to 10 to 1), ÷ (1 + {melee.support} for each of up to three blocks behind)")},
             {nameOf(CohesionLossCause::FlankAndRear),
              Words::tr("{faces.flank.cohesion_per_minute} or {faces.rear.cohesion_per_minute} a minute × surprise × "
                        "bulk × the enemy's "
                        "skill, experience, day and weight, with the same help from blocks behind; and "
                        "{shock.turning_back} for turning its back on a melee; and half of {cohesion.panic_per_minute} "
                        "a minute while its line is ringed")},
             {nameOf(CohesionLossCause::FleeingFriends),
              Words::tr(
                  "{cohesion.panic_per_minute} a minute × (1 − distance ÷ {cohesion.panic_m} m) × scatter × their "
                  "strength ÷ its own (at most 1.5), and their trample if they run through it")},
             {nameOf(CohesionLossCause::ArmyLosses),
              Words::tr("{cohesion.army_per_minute} a minute × (the share of its strength lost or in flight − "
                        "{cohesion.army_bears} − {cohesion.army_relief} × the enemy's share)")},
             {nameOf(CohesionLossCause::Commander),
              Words::tr("{commander.fall}, once. The commander runs {commander.risk} times the risk of a soldier in "
                        "the same block")},
             {nameOf(CohesionLossCause::Ground), Words::tr("disorder × rough_ground for each 100 m in formed order")},
             {nameOf(CohesionLossCause::Terror),
              Words::tr("the enemy's terror a minute, within {cohesion.terror_m} m")}},
         Prose{Words::tr("Losses here are the expected ones, as a share of the soldiers left. A flank or rear suffers "
                         "only from an enemy's front, and not while it breaks off by order. Terror frightens only "
                         "mounted troops that have none of their own, and trample spares loose ones.")},
         Formula{Words::tr(
             "Out of melee it regains {cohesion.recovery_per_minute} a minute, up to 1 − {cohesion.lasting_losses} × "
             "the share of the block lost, unless the army is losing heart")},
         Prose{Words::tr(
             "Fugitives may rally if no enemy is within {cohesion.rally_clear_m} m, nobody is shooting at them and the "
             "army is not losing heart. They come back with {cohesion.rallies_with} cohesion, and their steadiness is "
             "multiplied by the root of that. Troops who retreat by order never return.")},
         Formula{Words::tr("the chance to rally = {cohesion.rally_per_minute} a minute × steadiness × scatter², "
                           "doubled near the commander, and doubled near steady friends who are not fighting")}}};
}

Chapter movementAndTargets()
{
    return {
        Words::tr("Speed, tiredness and targets"),
        {Formula{Words::tr(
             "speed = the type's speed for its pace × the ground's speed × (1 − {tiredness.speed} × tiredness), × "
             "slope({slope.speed}) uphill")},
         Formula{Words::tr(
             "tiredness gained = burden × (the ground's tiring × {tiredness.per_minute.walk} a minute walking, "
             "{tiredness.per_minute.run} running, {tiredness.per_minute.charge} charging or "
             "{tiredness.melee_per_minute} in melee + {tiredness.per_metre_climbed} for each metre climbed); "
             "standing takes off {tiredness.rest_per_minute} a minute")},
         Prose{Words::tr("A block that is shooting, fighting or in flight does not rest.")},
         Prose{Words::tr(
             "A block scores the few nearest enemies, its last target and its last attacker, and goes for the best.")},
         Formula{Words::tr(
             "score = 100 − {target.per_100_m} for each 100 m − {target.about_turn} × (1 − the cosine of the turn) ÷ "
             "2, − "
             "{target.obstructed} if others are in the way, − {target.retreating} if it runs, + {target.attacking} "
             "if it attacks this block, + {target.last_target} if it was the last target, + {target.preferred} if "
             "the rule names its category")},
         Prose{
             Words::tr("A battle ends when one army is all destroyed or off the field. It is a stalemate after "
                       "{ending.stalemate_s} s in which nobody is hurt or gets closer. At nightfall a side wins if the "
                       "share of its soldiers lost or in flight is smaller by {ending.nightfall_margin}.")}}};
}

} // namespace

std::vector<Chapter> formulaChapters()
{
    return {commonTerms(), missiles(), shock(), melee(), cohesion(), movementAndTargets()};
}

} // namespace acies::planner
