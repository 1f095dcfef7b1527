#include "sim/study/runs.h"

#include "sim/battle/simulation.h"

#include "sim/io/system.h"

namespace acies {

Fighter::Fighter(const ScenarioPtr &scenario) : m_simulation(std::make_shared<Simulation>(scenario)) {}

Run Fighter::fight(Seed seed, const std::stop_token &stop)
{
    const Outcome outcome = decide(seed, stop);
    while (!m_simulation->isOver() && !stop.stop_requested())
        m_simulation->step();
    return {m_simulation->result(), outcome};
}

Outcome Fighter::decide(Seed seed, const std::stop_token &stop)
{
    for (m_simulation->startWhereLuckBegins(seed); !m_simulation->outcome() && !stop.stop_requested();)
        m_simulation->step();
    return m_simulation->outcome().value_or(Outcome());
}

Result Fighter::resultSoFar() const { return m_simulation->result(); }

int defaultJobs() { return usableProcessors(); }

} // namespace acies
