#include "sim/formats/keys.h"

namespace acies {
namespace {

Codec<PriceConstants> pricesCodec()
{
    using C = PriceConstants;
    return StructCodec<C>("Prices")
        .required("missiles", &C::missiles, number(0, 1),
                  "The share of a shooter's cost that pays for its usual supply. That part grows with the square root "
                  "of `ammunition`.")
        .required("stakes", &C::stakes, number(0, 100), "Stakes add this share to a contingent's cost.")
        .required("commander", &C::commander, number(0, 100), "A commander adds this share to the whole army's cost.")
        .codec();
}

Codec<ExperienceEffects> experienceCodec()
{
    using C = ExperienceEffects;
    return StructCodec<C>("Experience")
        .required("skill", &C::skill, number(0.01, 100),
                  "Multiplies the losses that the troops inflict, in melee, by charging and by shooting.")
        .required("steadiness", &C::steadiness, number(0.01, 100), "Divides every loss of cohesion.")
        .required("rashness", &C::rashness, number(0, 1),
                  "The chance of chasing an enemy that flees from close by, against orders.")
        .required("cost", &C::cost, number(0, 100), "Multiplies the cost in points.")
        .inBraces()
        .codec();
}

Codec<FaceEffects> faceCodec()
{
    using C = FaceEffects;
    return StructCodec<C>("Face")
        .required("losses_taken", &C::lossesTaken, number(0, 100),
                  "Multiplies melee losses from an enemy on this face.")
        .required("losses_given", &C::lossesGiven, number(0, 100), "Multiplies the blows struck back from this face.")
        .required("missiles", &C::missiles, number(0, 100), "Multiplies losses to missiles from this side.")
        .required("shock", &C::shock, number(0, 100), "Multiplies the force of a charge on this face.")
        .required("cohesion_per_minute", &C::cohesionPerMinute, number(0, 100),
                  "Cohesion lost per minute while an equally strong enemy attacks this face.")
        .inBraces()
        .codec();
}

Codec<FormationEffects> formationCodec()
{
    using C = FormationEffects;
    return StructCodec<C>("Formation")
        .required("form_s", &C::formSeconds, number(0, 3600), "The least time that it takes to form.")
        .required("speed", &C::speed, number(0.05, 1), "Multiplies speed.")
        .required("blows", &C::blows, number(0, 100), "Multiplies the losses that it inflicts in melee.")
        .required("charge", &C::charge, number(0, 100), "Multiplies the force of its charge.")
        .required("missiles", &C::missiles, number(0, 100), "Multiplies its losses to missiles.")
        .inBraces()
        .codec();
}

Codec<OrderConstants> ordersCodec()
{
    using C = OrderConstants;
    return StructCodec<C>("Orders")
        .required("last_stretch_s", &C::lastStretchSeconds, number(0, 600),
                  "A block leaves its line when its charge would reach the target in this time.")
        .required("charge_s", &C::chargeSeconds, number(0, 600),
                  "A block starts its charge when the charge would reach the target in this time.")
        .required("useful_range", &C::usefulRange, number(0.1, 1),
                  "Shooters advance until the target is within this share of their range.")
        .required("keep_away_m", &C::keepAwayMetres, number(0, 2000),
                  "The distance that skirmishers keep from the enemy, if their range allows.")
        .required("evade_s", &C::evadeSeconds, number(0, 120),
                  "Skirmishers start to fall back this long before an enemy would come within `keep_away_m`.")
        .required("threat_m", &C::threatMetres, number(0, 2000),
                  "Defenders turn to face an approaching enemy within this distance.")
        .required("defend_reach_m", &C::defendReachMetres, number(0, 500),
                  "How far defenders step from their post to help a neighbour.")
        .required("flank_room_m", &C::flankRoomMetres, number(60, 2000),
                  "How far outside the end of the enemy's line flankers pass.")
        .required(
            "go_round_m", &C::goRoundMetres, number(0, 5000),
            "The longest detour round standing friendly troops. If it would be longer, a block passes through them.")
        .required("move_m", &C::moveMetres, number(0, 10000),
                  "How far an order moves a line if its rule gives no distance.")
        .required("fall_back_speed", &C::fallBackSpeed, number(0.01, 1),
                  "The share of walking speed at which a line gives ground by order.")
        .required("sidestep_speed", &C::sidestepSpeed, number(0.05, 1),
                  "The share of its speed that a formed block keeps when moving sideways or backwards.")
        .required("chase_s", &C::chaseSeconds, number(0, 3600),
                  "How long rash troops chase before they heed their orders again.")
        .required("pursue_m", &C::pursueMetres, number(0, 10000),
                  "Attackers give up on fugitives that are faster and this far ahead.")
        .required("hidden_m", &C::hiddenMetres, number(25, 5000), "Hidden troops are seen from this close.")
        .required("stakes_s", &C::stakesSeconds, number(0, 3600), "How long a halted block takes to plant its stakes.")
        .required("flank_help_m", &C::flankHelpMetres, number(0, 2000),
                  "How far defenders go from their post to attack an enemy on a friend's flank or rear.")
        .required("recoil_s", &C::recoilSeconds, number(0, 86400),
                  "Horse pulls back from the front of foot that it has not shaken after this long.")
        .required("bend_back_m", &C::bendBackMetres, number(0, 5000),
                  "A line that defends bends back an open end when an enemy comes round it within this distance.")
        .codec();
}

Codec<TargetConstants> targetCodec()
{
    using C = TargetConstants;
    return StructCodec<C>("Target choice")
        .required("per_100_m", &C::distance, number(0.1, 1000), "Points off for each 100 m of distance to the target.")
        .required("obstructed", &C::obstructed, number(0, 1000), "Points off if other troops are in the way.")
        .required("about_turn", &C::turn, number(0, 1000),
                  "Points off for a target straight behind; half as many for one to the side.")
        .required("retreating", &C::retreating, number(0, 1000), "Points off if the target is running away.")
        .required("attacking", &C::attacking, number(0, 1000), "Points for an enemy that is attacking this block.")
        .required("last_target", &C::last, number(0, 1000), "Points for staying with the last target.")
        .required("preferred", &C::preferred, number(0, 1000), "Points for the category that the rule names.")
        .codec();
}

Codec<MissileConstants> missileCodec()
{
    using C = MissileConstants;
    return StructCodec<C>("Missiles")
        .required("at_full_range", &C::atFullRange, number(0, 1),
                  "The share of a shot's lethality that is left at full range.")
        .required("overhead", &C::overhead, number(0, 1), "Multiplies the effect of shots over other troops.")
        .required("moving", &C::moving, number(0, 1), "Multiplies the effect of shots made while moving.")
        .required("loose_target", &C::looseTarget, number(0, 1),
                  "Multiplies the effect of shots at troops in loose order.")
        .required("cohesion", &C::cohesion, number(0, 1000),
                  "Cohesion lost is this times the share of the block that missiles kill.")
        .required(
            "disorder", &C::disorder, number(0, 100),
            "Cohesion lost is also this times the share of the block that is hit, whether or not armour saves it. "
            "This can make foot waver, but not rout.")
        .required("slowed", &C::slowed, number(0.1, 1), "Multiplies the speed of formed troops that are being shot at.")
        .codec();
}

Codec<ShockConstants> shockCodec()
{
    using C = ShockConstants;
    return StructCodec<C>("Shock")
        .required("lasts_s", &C::seconds, number(0, 120), "How long the shock state lasts.")
        .required("run_up_s", &C::runUpSeconds, number(1, 120),
                  "How long a charge takes to gather its full force from a standstill.")
        .required("losses", &C::losses, number(0, 100), "Unarmoured men killed by each fighter in a charge of force 1.")
        .required("cohesion", &C::cohesion, number(0, 100), "Cohesion lost to a charge of force 1.")
        .required("recoil", &C::recoil, number(0, 100),
                  "The force that strikes riders when a braced front stops their charge completely.")
        .required("loose_target", &C::looseTarget, number(0, 100), "Multiplies a charge on troops in loose order.")
        .required("fade", &C::fade, number(0, 100),
                  "A charge is divided by 1 plus this times the number of charges that the block has already made.")
        .required("turning_back", &C::turningBack, number(0, 1),
                  "Cohesion lost by a block that turns its back to leave a melee.")
        .required("dodge", &C::dodge, number(0, 1),
                  "The share of a charge by elephants or chariots that troops in loose order avoid.")
        .codec();
}

Codec<MeleeConstants> meleeCodec()
{
    using C = MeleeConstants;
    return StructCodec<C>("Melee")
        .required("cohesion", &C::cohesion, number(0, 1000),
                  "Cohesion lost is this times the share of the block killed in melee.")
        .required("winning_relief", &C::winningRelief, number(0, 1),
                  "The share of its melee cohesion loss that a block avoids when it is winning outright.")
        .required("shaken_skill", &C::shakenSkill, number(0.01, 1),
                  "The share of its blows that a block keeps at no cohesion.")
        .required("brace_losses", &C::braceLosses, number(0, 100),
                  "Extra melee losses of riders against a fully braced front.")
        .required("support", &C::support, number(0, 10),
                  "Steadiness in melee added by each of up to two formed blocks behind.")
        .required("push_mps", &C::pushSpeed, number(0, 1),
                  "How fast a block is pushed back when it is losing its melee outright.")
        .required("depth", &C::depth, number(0, 10), "Blows grow by this share for each supporting block behind.")
        .required("flank_fade_s", &C::flankFadeSeconds, number(1, 86400),
                  "The dread of an enemy on the flank or rear halves after this long in contact.")
        .required("bout_s", &C::boutSeconds, number(10, 3600), "The length of one bout of melee, or of one lull.")
        .required("lull_chance", &C::lullChance, number(0, 0.9),
                  "The chance that two fronts draw apart for a bout, and strike no blows.")
        .required("turned_ranks", &C::turnedRanks, number(0, 1),
                  "The share of a flank's or rear's weakness that a full block makes good by turning its rear ranks "
                  "outward, as the shock fades.")
        .required("losing_strain", &C::losingStrain, number(0, 20),
                  "A block that is outfought loses more cohesion, by this times (odds - 1) squared, divided by the "
                  "odds. A close fight hardly feels it.")
        .codec();
}

Codec<ThinConstants> thinCodec()
{
    using C = ThinConstants;
    return StructCodec<C>("Thin lines")
        .optional("weight", &C::weight, number(0, 100),
                  "A block twice as thin divides its charge, its blows and its threat to a flank by 1 plus this.")
        .optional("steadiness", &C::steadiness, number(0, 100),
                  "A block twice as thin divides its steadiness by 1 plus this.")
        .codec();
}

Codec<PursuitConstants> pursuitCodec()
{
    using C = PursuitConstants;
    return StructCodec<C>("Pursuit")
        .required("reach_m", &C::reachMetres, number(1, 200), "Fugitives this close to a pursuer are struck.")
        .required("lethality", &C::lethality, number(0, 100),
                  "Fugitives killed or taken in a minute by a pursuer who is as fast as they are.")
        .required("scatter_m", &C::scatterMetres, number(1, 10000),
                  "After fleeing this far, a block is scattered enough to halve its losses to pursuers.")
        .required("flight_speed", &C::flightSpeed, number(0.1, 1.5), "Multiplies the running speed of fugitives.")
        .required("cut_off_m", &C::cutOffMetres, number(0, 300),
                  "Fugitives are cut off by an enemy this close on their escape route.")
        .required("surrender_per_minute", &C::surrenderPerMinute, number(0.01, 1),
                  "The share of a block that is lost each minute while it is cut off.")
        .required("beyond_field", &C::beyondField, number(0, 100),
                  "How many of a beaten army's foot each of the winner's pursuing riders catches beyond the field, "
                  "when there are many more of them than riders.")
        .required("ring_m", &C::ringMetres, number(0, 2000),
                  "How near formed enemies must stand to shut a direction. Ringed lines lose heart and ringed "
                  "fugitives surrender. Other fugitives slip through.")
        .required("ring_share", &C::ringShare, number(0, 1),
                  "The share of the eight directions that enemies or impassable ground must shut to make a ring.")
        .codec();
}

Codec<CohesionConstants> cohesionCodec()
{
    using C = CohesionConstants;
    return StructCodec<C>("Cohesion")
        .required("breaks_at", &C::breaksAt, number(0, 0.49), "A block routs when its cohesion falls below this.")
        .required("steady_at", &C::steadyAt, number(0.5, 1),
                  "A weapon's `guard` and `brace` have full effect above this cohesion, and none at `breaks_at`.")
        .required("recovery_per_minute", &C::recoveryPerMinute, number(0, 1),
                  "Cohesion regained per minute when not in melee.")
        .required("lasting_losses", &C::lastingLosses, number(0, 100),
                  "The cohesion that cannot be regained is this times the share of the block lost.")
        .required("panic_m", &C::panicMetres, number(1, 500),
                  "Fleeing friends lower cohesion within this distance, between block centres.")
        .required("panic_per_minute", &C::panicPerMinute, number(0, 100),
                  "Cohesion lost per minute right beside a fleeing friendly block of equal strength.")
        .required("terror_m", &C::terrorMetres, number(1, 500),
                  "The range of a type's `terror`, between block centres.")
        .required("army_bears", &C::armyBears, number(0, 1),
                  "The share of its strength that an army can lose before all its blocks start to lose cohesion.")
        .required("army_relief", &C::armyRelief, number(0, 1),
                  "`army_bears` grows by this times the share that the enemy has lost.")
        .required("army_per_minute", &C::armyPerMinute, number(0, 100),
                  "Each minute, every block loses cohesion of this times the army's losses beyond `army_bears`.")
        .required("wavers_at", &C::waversAt, number(0, 1), "A block wavers when its cohesion falls below this.")
        .required("rally_clear_m", &C::rallyClearMetres, number(0, 10000),
                  "Fugitives can rally once no enemy is this near.")
        .required("rally_per_minute", &C::rallyPerMinute, number(0, 1),
                  "The chance per minute that they rally. It doubles near their commander, and near steady friends.")
        .required("rallies_with", &C::ralliesWith, number(0, 1),
                  "The cohesion of a block that has just rallied. Its steadiness is also multiplied by the square root "
                  "of this.")
        .codec();
}

Codec<CommanderConstants> commanderCodec()
{
    using C = CommanderConstants;
    return StructCodec<C>("Commander")
        .required("reach_m", &C::reachMetres, number(0, 10000),
                  "The distance within which the commander steadies blocks.")
        .required("steadiness", &C::steadiness, number(0.01, 100),
                  "Multiplies the steadiness of blocks within that reach.")
        .required("risk", &C::risk, number(0, 100),
                  "The commander's risk of death, as a multiple of that of a soldier in the same block.")
        .required("fall", &C::fall, number(0, 10), "Cohesion that every block loses when the commander dies or flees.")
        .codec();
}

Codec<TirednessConstants> tirednessCodec()
{
    using C = TirednessConstants;
    return StructCodec<C>("Tiredness")
        .required("per_minute", &C::perMinute, enumMapCodec<Pace>("Paces", number(0, 10)),
                  "Tiredness gained per minute of moving, at each pace.")
        .required("melee_per_minute", &C::meleePerMinute, number(0, 1), "Tiredness gained per minute of melee.")
        .required("rest_per_minute", &C::restPerMinute, number(0, 1), "Tiredness lost per minute of standing still.")
        .required("per_metre_climbed", &C::perMetreClimbed, number(0, 1), "Tiredness gained per metre climbed.")
        .required("speed", &C::speed, number(0, 0.9), "The share of speed lost when worn out.")
        .required("skill", &C::skill, number(0, 0.9), "The share of blows, shots and charge lost when worn out.")
        .required("cohesion", &C::cohesion, number(0, 100), "The extra share of cohesion lost when worn out.")
        .codec();
}

Codec<SlopeConstants> slopeCodec()
{
    using C = SlopeConstants;
    return StructCodec<C>("Slopes")
        .required("speed", &C::speed, number(0, 100), "Speed uphill is divided by 1 plus this times the grade.")
        .required("melee", &C::melee, number(0, 100),
                  "Blows downhill are multiplied, and uphill divided, by 1 plus this times the grade.")
        .required("charge", &C::charge, number(0, 100), "Like `melee`, for the force of a charge.")
        .required("range", &C::range, number(0, 100), "Like `melee`, for the range of missiles.")
        .required("steepest", &C::steepest, number(0, 10), "Steeper grades count as this one.")
        .codec();
}

Codec<LuckConstants> luckCodec()
{
    using C = LuckConstants;
    return StructCodec<C>("Luck")
        .required("army", &C::army, number(0, 0.9),
                  "The largest share by which luck changes a whole army's skill and steadiness in one battle.")
        .required("contingent", &C::contingent, number(0, 0.9), "Like `army`, for each contingent.")
        .required("block", &C::block, number(0, 0.9), "Like `army`, for each block.")
        .required(
            "bout", &C::bout, number(0, 1),
            "The largest share by which luck changes blows in one bout, once for the line and once for the block.")
        .codec();
}

Codec<EndingConstants> endingCodec()
{
    using C = EndingConstants;
    return StructCodec<C>("Ending")
        .required("stalemate_s", &C::stalemateSeconds, number(20, 86400),
                  "A battle in which nobody is hurt or gains ground for this long is drawn.")
        .required("nightfall_margin", &C::nightfallMargin, number(0, 1),
                  "At nightfall a side wins if the share of its soldiers lost or in flight is smaller by this much.")
        .codec();
}

} // namespace

Codec<CombatConstants> combatCodec()
{
    using C = CombatConstants;
    return StructCodec<C>("Combat")
        .required("open_ground", &C::openGround, reference("terrain"), "The ground of a field without a map.")
        .required("stakes_ground", &C::stakesGround, reference("terrain"),
                  "The ground in front of a block that has planted stakes.")
        .required("experience", &C::experience, enumMapCodec<Experience>("Levels of experience", experienceCodec()),
                  "What experience does.")
        .required("faces", &C::faces, enumMapCodec<Face>("Faces", faceCodec()),
                  "The effects of being attacked on the front, flank or rear.")
        .required("formations", &C::formations, enumMapCodec<Formation>("Formations", formationCodec()),
                  "What each formation does. Besides this, a square has no flank or rear, and a loose line is in loose "
                  "order.")
        .required("orders", &C::orders, ordersCodec(), "How orders are carried out.")
        .required("target", &C::target, targetCodec(), "The score of a target, which starts at 100.")
        .required("missiles", &C::missiles, missileCodec(), "Ranged combat.")
        .required("shock", &C::shock, shockCodec(), "The moment of contact.")
        .required("melee", &C::melee, meleeCodec(), "Hand-to-hand combat.")
        .optional("thin", &C::thin, thinCodec(), "The penalties of a line that is thinned by `spread`.")
        .required("pursuit", &C::pursuit, pursuitCodec(), "The pursuit of routing troops.")
        .required("cohesion", &C::cohesion, cohesionCodec(), "The will to fight.")
        .required("commander", &C::commander, commanderCodec(), "The commander.")
        .required("tiredness", &C::tiredness, tirednessCodec(), "How troops tire, and what it does.")
        .required("slope", &C::slope, slopeCodec(), "What height does. A grade is rise over distance.")
        .required("luck", &C::luck, luckCodec(), "Random variation from one battle to the next.")
        .required("ending", &C::ending, endingCodec(), "How a battle ends if neither army breaks.")
        .required("prices", &C::prices, pricesCodec(), "What arrows, stakes and a commander cost.")
        .codec();
}

} // namespace acies
