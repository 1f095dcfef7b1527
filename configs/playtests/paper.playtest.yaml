# The protocol of Vaz, Santos and Prada, "Ancient and Medieval Battle Simulator", who ran it with five people in each
# group. The questions ask what their surveys asked, in our own words.
format: 1
name: Watch, plan, watch again
description: >
  The test of the first battle simulator. Three groups watch a defeat, look for a winning plan with no aids, watch it,
  and answer three short surveys. About half an hour. Ask each player about their experience, and give them a group.
consent: >
  This is a test of the program, not of you. The results will be used to improve it. Taking part is your choice: you may
  stop at any time, leave any question out, and ask the host to delete everything about you.
battle: ../battles/first.battle.yaml
seed: 1
assign: by_hand
tags: [confused, stuck, insight, enjoys, fault]
groups:
  - name: New to the genre
  - name: Experienced
  - name: New, and briefed
    briefing: >
      A plan has a left flank, a center and a right flank, each made of lines. A line has slots, and each slot takes one
      category of troops; click a slot to change it. The dots are its rank: the best troops go to the highest. Click a
      line to see its rules on the right. A rule gives an order from the moment that its event happens, and the highest
      one that applies wins. In a replay, drag along the timeline to skip, and click a block to see what it is doing and
      why.
steps:
  - do: read
    name: Welcome
    text: >
      You are the general of the blue army. You will watch a battle, make a plan of your own, and watch that. Once a
      battle has begun, nobody can give orders. Think aloud if you can.
  - do: watch
    name: Watch the first battle
    text: Both armies follow the same plan, and yours is a little smaller. Watch what happens to it.
  - do: survey
    name: About the first battle
    questions:
      - text: Could you tell the swordsmen, archers and knights apart?
        choices: [Easily, With difficulty, Not at all]
      - text: How much of what the troops did could you follow?
        choices: [All of it, Some of it, None of it]
      - text: How did the troops behave?
        choices: [Realistically, Acceptably, Unrealistically]
  - do: plan
    name: Find a winning plan
    text: Change the plan until you think that it will beat the red army, then submit it. You have one try.
  - do: watch
    name: Watch your plan
    text: This is the same battle, with your plan.
  - do: survey
    name: About the planner
    questions:
      - text: How many of the orders did you understand?
        choices: [Every one, Some of them, None of them]
      - text: Was it clear when each event would happen?
        choices: [Always, Sometimes, Never]
      - text: What was hardest about making the plan?
  - do: survey
    name: About the second battle
    questions:
      - text: How much of the time did the troops follow your plan?
        choices: [All of the time, Most of the time, Some of the time, Never]
      - text: Did it end better for you than the first?
        choices: [Better, About the same, Worse]
      - text: Is there anything else that we should know?
