// Lays widgets out like the words of a paragraph.
#pragma once

#include <QLayout>

#include <memory>

namespace acies::viewer {

class FlowLayout : public QLayout {
public:
    explicit FlowLayout(int gap) : m_gap(gap) { setContentsMargins({}); }

    void addItem(QLayoutItem *item) override { m_items.emplace_back(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem *itemAt(int index) const override
    {
        return index >= 0 && index < count() ? m_items[index].get() : nullptr;
    }
    QLayoutItem *takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    /// The hint is for one row. A parent with room for more gives the layout more.
    QSize sizeHint() const override;
    QSize minimumSize() const override { return {0, sizeHint().height()}; }
    void setGeometry(const QRect &rect) override;

private:
    std::vector<QRect> boxesIn(int width) const;

    int m_gap;
    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

} // namespace acies::viewer
