#include "app/gui/page_stack.h"
#include "model/import/remembered_sources.h"
#include "tests/support/suite.h"
#include "tests/support/test_data.h"
#include "tests/views/window_driver.h"
#include "views/common/table_view.h"
#include "views/treemap/treemap.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QFocusFrame>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace tokenspot::test {
namespace {

template <typename... Types>
bool isOneOf(const QWidget* widget)
{
    return ((qobject_cast<const Types*>(widget) != nullptr) || ...);
}

bool isInteractive(const QWidget* widget)
{
    // The parts of a control, such as a field's clear button, are worked through that control's keys.
    if (!widget->isVisible() || !widget->isEnabled() || isOneOf<QHeaderView>(widget) ||
        isOneOf<QLineEdit, QComboBox, QAbstractSpinBox, QTabBar, QAbstractScrollArea>(widget->parentWidget()))
        return false;
    if (const auto* area = qobject_cast<const QScrollArea*>(widget))
        return area->verticalScrollBar()->maximum() > 0;
    return widget->focusPolicy() != Qt::NoFocus ||
           isOneOf<QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QTabBar, QAbstractScrollArea>(widget);
}

/// As a screen reader gets it. For a combo box Qt gives the current text, which says nothing of its purpose.
QString spokenName(QWidget* widget)
{
    return isOneOf<QComboBox>(widget) ? widget->accessibleName()
                                      : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

bool showsFocus(const QWidget& window, const QWidget* focused)
{
    const auto* frame = window.findChild<QFocusFrame*>();
    return focused->metaObject() == &QTabBar::staticMetaObject ||
           (frame != nullptr && frame->isVisible() && frame->widget() == focused);
}

/// Presses Tab once around the window.
QStringList keyboardFaults(QWidget& window)
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        return {"The window is not active"};
    QStringList faults;
    const auto report = [&](QWidget* widget, const QString& fault) {
        faults += QString("%1 \"%2\" in %3 %4")
                      .arg(widget->metaObject()->className(), spokenName(widget),
                           widget->parentWidget()->metaObject()->className(), fault);
    };
    QSet<QWidget*> reached;
    while (true) {
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, Qt::Key_Tab);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        if (reached.contains(window.focusWidget()))
            break;
        reached += window.focusWidget();
        if (!showsFocus(window, window.focusWidget()))
            report(window.focusWidget(), "does not show its focus");
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->window() != &window || !isInteractive(widget))
            continue;
        if (spokenName(widget).isEmpty())
            report(widget, "has no name");
        if (!reached.contains(widget))
            report(widget, "is not reached by Tab");
    }
    return faults;
}

/// In every view that the rows of tabs within `part` offer.
QStringList faultsOfEveryView(WindowDriver& driver, QWidget& part, QSet<QTabBar*> turned = {})
{
    QStringList faults = keyboardFaults(*part.window());
    QList<QTabBar*> rows = part.findChildren<QTabBar*>();
    rows.removeIf([&](QTabBar* tabs) { return !tabs->isVisible() || turned.contains(tabs); });
    turned.unite({rows.begin(), rows.end()});
    for (QTabBar* tabs : rows) {
        const int first = tabs->currentIndex();
        for (int step = 1; step <= tabs->count(); ++step) {
            const int tab = (first + step) % tabs->count();
            if (!tabs->isVisible() || !tabs->isTabVisible(tab) || !tabs->isTabEnabled(tab))
                continue;
            tabs->setCurrentIndex(tab);
            driver.settle();
            if (step < tabs->count())
                faults += faultsOfEveryView(driver, part, turned);
        }
    }
    faults.removeDuplicates();
    return faults;
}

void openExampleNamed(WindowDriver& driver, const QString& key)
{
    const std::vector<Example> examples = builtInExamples();
    driver.window.resize(1280, 720);
    driver.window.openExample(*std::ranges::find(examples, key, &Example::key));
    driver.settle();
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlOfAPageIsNamedAndReached_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("page");
        for (const Example& example : builtInExamples())
            QTest::newRow(qPrintable(example.key)) << example.key << example.page;
        QTest::newRow("subagents") << "fan-out" << "session";
        QTest::newRow("nothing to compare") << "browser" << "compare";
    }

    void everyControlOfAPageIsNamedAndReached()
    {
        QFETCH(QString, example);
        QFETCH(QString, page);
        WindowDriver driver;
        openExampleNamed(driver, example);
        driver.showPage(page);
        QWidget& shown = *driver.window.pages().currentWidget();
        QStringList faults = faultsOfEveryView(driver, shown);

        // A selection brings further controls.
        for (TableView* table : shown.findChildren<TableView*>()) {
            if (table->isVisible())
                driver.press(table, Qt::Key_Down);
        }
        if (auto* treemap = driver.find<Treemap>())
            driver.press(treemap, Qt::Key_Right);
        faults += faultsOfEveryView(driver, shown);
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void everyControlOfADialogIsNamedAndReached()
    {
        const ScratchFolder folder;
        WindowDriver driver;
        QStringList faults = keyboardFaults(driver.window);
        const auto checkDialog = [&] {
            driver.settle();
            auto* dialog = driver.find<QDialog>();
            QVERIFY(dialog);
            faults += faultsOfEveryView(driver, *dialog);
            dialog->close();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        };
        driver.open({folder.write("notes.txt", "milk, eggs")});
        driver.window.showNotices();
        checkDialog();
        driver.window.showFile(folder.path("notes.txt"), 1);
        checkDialog();
        driver.window.showPrices();
        checkDialog();
        rememberSource(folder.path());
        driver.window.showSources();
        forgetSource(folder.path());
        checkDialog();

        openExampleNamed(driver, "script");
        for (const char* button : {"Add change", "Export script"}) {
            QVERIFY(driver.clickText(button));
            checkDialog();
        }
        openExampleNamed(driver, "fan-out");
        QVERIFY(driver.clickText("What If"));
        checkDialog();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

TOKENSPOT_TEST(KeyboardTest)

} // namespace tokenspot::test

#include "keyboard_test.moc"
