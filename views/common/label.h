#pragma once

#include "model/base/fact.h"
#include "views/common/theme.h"

#include <QLabel>

#include <vector>

class QPushButton;

namespace tokenspot {

/// A label that never takes its text for markup. It elides, with the whole text as its tooltip, or after
/// setWordWrap(true) it wraps, also within long words.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Normal);

    void setTone(Tone tone);

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

Label* wrappingLabel(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Normal);

/// A button that looks like a link.
QPushButton* linkButton(const QString& text = {});

/// Users' text for a tooltip, where Qt would otherwise guess whether it is HTML.
QString plainTooltip(const QString& text);

/// A heading, lines of figures and a closing remark, all plain text. `swatches` colour the first lines.
QString factsTooltip(const QString& heading, const std::vector<Fact>& facts, const QString& remark = {},
                     const std::vector<QColor>& swatches = {});

/// Users' text for a button, menu or tab, where "&" would otherwise mark a shortcut.
QString withoutMnemonics(QString text);

/// One line of text in `rect`, elided to fit and centred vertically.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, TextStyle style, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);

int textWidth(const QString& text, TextStyle style);
int lineHeight(TextStyle style);

} // namespace tokenspot
