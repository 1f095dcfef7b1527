#include "planner/plan/map/rehearsal_bar.h"

#include "viewer/text/words.h"

#include <numbers>

namespace acies::planner {

using namespace viewer;

namespace {

constexpr int frameMs = 33;
constexpr Seconds secondsPerFrame = 4;
/// A larger battle is rehearsed only when the player asks.
constexpr std::size_t mostBlocksUnasked = 1000;

} // namespace

RehearsalBar::RehearsalBar(BattleDocument &document, PlanMap &map)
    : m_map(map), m_play(button("rehearse", tr("Rehearse"), "tool"))
{
    withRole("pill", this)->setObjectName("rehearsalBar");
    m_play->setCheckable(true);
    m_play->setIcon(iconNamed("play"));
    m_play->setToolTip(tr("Shows where everyone will be, in one battle fought with this plan"));
    named("rehearsalTime", tr("Time in the rehearsal"), m_slider)->setRange(0, 1800);
    m_slider->setSingleStep(30);
    m_slider->setPageStep(300);
    m_slider->setFixedWidth(170);
    m_time->setMinimumWidth(m_time->fontMetrics().horizontalAdvance("0:00:00"));
    setLayout(row({m_play, m_slider, m_time}, 8));
    layout()->setContentsMargins(10, 2, 10, 2);
    m_timer.setInterval(frameMs);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_rehearsal)
            m_slider->setValue(m_slider->value() + secondsPerFrame);
        m_play->setChecked(m_slider->value() < m_slider->maximum());
    });
    connect(m_play, &QPushButton::toggled, this, [this](bool plays) {
        if (plays && m_slider->value() == m_slider->maximum())
            m_slider->setValue(0);
        m_play->setIcon(iconNamed(plays ? "pause" : "play"));
        plays ? m_timer.start() : m_timer.stop();
        start();
    });
    connect(m_slider, &QSlider::valueChanged, this, [this] {
        start();
        showMoment();
    });
    document.follow(&BattleDocument::opened, this, [this] { m_slider->setValue(0); });
    document.follow(&BattleDocument::changed, this, [this] {
        m_task.cancel();
        m_rehearsal = nullptr;
        showMoment();
    });
    connect(&map, &Preview::deployed, this, &RehearsalBar::start);
}

void RehearsalBar::showEvent(QShowEvent * /*event*/) { start(); }

void RehearsalBar::hideEvent(QHideEvent * /*event*/)
{
    m_play->setChecked(false);
    m_task.cancel();
}

void RehearsalBar::start()
{
    if (m_rehearsal || m_task.isRunning() || !isVisible() || !m_map.isCurrent())
        return;
    const ScenarioPtr scenario = m_map.sketch().scenario;
    if (scenario->blocks.size() > mostBlocksUnasked && m_slider->value() == 0 && !m_play->isChecked())
        return;
    m_task.start(
        [scenario](Task::Control &control) {
            return std::make_shared<const Rehearsal>(rehearse(scenario, control.stopToken()));
        },
        [this](const std::shared_ptr<const Rehearsal> &done) {
            m_rehearsal = done;
            m_slider->setMaximum(done->duration());
            showMoment();
            Q_EMIT rehearsed();
        });
    showMoment();
}

void RehearsalBar::showMoment()
{
    const Seconds time = m_slider->value();
    m_time->setText(m_rehearsal || (time == 0 && !m_play->isChecked()) ? clockText(time) : "…");
    if (!m_rehearsal || time == 0)
        return m_map.setGhosts({});
    FieldSnapshot ghosts = m_map.snapshot();
    const std::vector<std::vector<BlockPose>> &moments = m_rehearsal->moments;
    const std::size_t index = std::min<std::size_t>(time / m_rehearsal->interval, moments.size() - 1);
    const float share = static_cast<float>(time % m_rehearsal->interval) / static_cast<float>(m_rehearsal->interval);
    for (std::size_t id = 0; id < ghosts.blocks.size(); ++id) {
        const BlockPose &pose = moments[index][id];
        BlockFrame &block = ghosts.blocks[id];
        block.position =
            pose.position + (moments[std::min(index + 1, moments.size() - 1)][id].position - pose.position) * share;
        block.headingDegrees =
            static_cast<int>(std::lround(std::atan2(pose.heading.x, pose.heading.y) * 180 / std::numbers::pi) + 360)
            % 360;
        block.presence = pose.isOnField ? Presence::OnField : Presence::Left;
        block.state = pose.isRouting ? State::Retreat : State::Moving;
    }
    ghosts.dimmed.reset();
    m_map.setGhosts(std::move(ghosts));
}

} // namespace acies::planner
