// A square table of scores, with each contender against each other. A cell is chosen by a click, or by the arrow keys
// and Enter.
#pragma once

#include "viewer/widgets/icons.h"

#include <QWidget>

#include <functional>

namespace acies::viewer {

class HeatMap : public QWidget {
    Q_OBJECT

public:
    struct Contender {
        QString name;
        std::optional<double> meanScore;
        QString heading = {}; ///< The heading of its column, unless it has an icon.
        std::optional<QString> icon = {};
    };

    struct Cell {
        std::optional<double> score; ///< From 0 to 1, for the row's contender.
        QString text;
        bool isPale = false;
        bool isMarked = false;
        bool isUndecided = false; ///< It was fought, and so can be chosen, but has no score.
    };

    struct Contents {
        std::vector<Contender> contenders;
        QString meanHeading;
        std::function<Cell(int row, int column)> cellAt;
        /// Describes a cell to a screen reader. Without it, cells cannot be chosen.
        std::function<QString(int row, int column)> descriptionAt = {};
        double namePixels = 170;
        std::optional<int> fontPixels = {};
        std::optional<int> rows = {}; ///< If it is given, only this many of the first contenders have a row.
    };

    void setContents(Contents contents);
    /// Returns a cell's rectangle. Row -1 is the heading, and the column after the last contender holds the means.
    QRectF boxOf(int row, int column) const;

Q_SIGNALS:
    void pointedAt(int row, int column);
    void chosen(int row, int column);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int count() const { return static_cast<int>(m_contents.contenders.size()); }
    int rows() const { return m_contents.rows.value_or(count()); }
    /// Moves the cursor to a cell. Returns false if the cell has no score.
    bool pointAt(int row, int column);
    bool pointAt(QPointF pixel);
    void paintCell(QPainter &painter, int row, int column) const;

    Contents m_contents;
    int m_row = 1;
    int m_column = 0;
    IconPainter m_icons;
};

} // namespace acies::viewer
