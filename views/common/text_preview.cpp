#include "views/common/text_preview.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "views/common/theme.h"

#include <QPainter>

namespace tokenspot {
namespace {

QString previewOf(const QString& text)
{
    constexpr qsizetype mostCharacters = 60'000;
    constexpr qsizetype longestLine = 2'000;

    QString preview;
    qsizetype taken = 0;
    qsizetype column = 0;
    for (const QChar character : text) {
        if (taken >= mostCharacters && !character.isLowSurrogate())
            break;
        ++taken;
        column = character == '\n' ? 0 : column + 1;
        if (column > longestLine && !character.isLowSurrogate()) {
            preview += '\n';
            column = 1;
        }
        preview += character;
    }
    if (taken < text.size())
        preview += "\n\n" +
                   Tr::tr("[Showing the first %1 of %2 characters.]").arg(formatCount(taken), formatCount(text.size()));
    return preview;
}

} // namespace

TextPreview::TextPreview()
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Text"));
    setMinimumHeight(48);
    setFont(fontFor(TextStyle::Code));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(8);
}

void TextPreview::showText(const QString& text)
{
    m_wholeText = text;
    setPlaceholderText({});
    setPlainText(previewOf(text));
}

void TextPreview::showRemark(const QString& remark)
{
    showText({});
    setPlaceholderText(remark);
}

void TextPreview::paintEvent(QPaintEvent* event)
{
    {
        QPainter painter(viewport());
        painter.fillRect(viewport()->rect(), theme().inset);
    }
    QPlainTextEdit::paintEvent(event);
}

} // namespace tokenspot
