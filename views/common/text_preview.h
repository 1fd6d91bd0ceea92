#pragma once

#include <QPlainTextEdit>

namespace tokenspot {

/// Read-only text of any size. It shows the beginning and breaks long lines, on which QPlainTextEdit would freeze.
class TextPreview : public QPlainTextEdit {
    Q_OBJECT

public:
    TextPreview();

    void showText(const QString& text);
    /// A remark in place of text, such as the reason why there is none.
    void showRemark(const QString& remark);
    /// All of the text, as it was given.
    const QString& wholeText() const { return m_wholeText; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_wholeText;
};

} // namespace tokenspot
