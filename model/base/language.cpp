#include "model/base/language.h"

#include "model/base/failure.h"
#include "model/base/tr.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tokenspot {
namespace {

/// The first of the user's preferred languages that Tokenspot speaks.
Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (name.startsWith("zh"))
            return Language::Chinese;
        if (name.startsWith("en"))
            break;
    }
    return Language::English;
}

/// A system that is already in the language keeps its own way of writing dates and numbers.
QLocale localeFor(Language language)
{
    const bool chinese = language == Language::Chinese;
    if (chinese == (QLocale::system().language() == QLocale::Chinese))
        return QLocale::system();
    return QLocale(chinese ? "zh_CN" : "en_US");
}

QList<QTranslator*> installedCatalogs()
{
    return QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
}

void installCatalog(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Language languageNamed(const QString& name)
{
    const QString code = name.toLower().replace('-', '_');
    if (code == "en")
        return Language::English;
    if (code == "zh_cn" || code == "zh")
        return Language::Chinese;
    throw Failure(Tr::tr("The language must be en or zh_CN, not \"%1\".").arg(name));
}

void applyLanguage(Language language)
{
    const Language chosen = language == Language::System ? systemLanguage() : language;
    QLocale::setDefault(localeFor(chosen));
    qDeleteAll(installedCatalogs());
    if (chosen == Language::Chinese) {
        installCatalog("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalog("tokenspot_zh_CN", ":/i18n");
    }
}

Language currentLanguage()
{
    return installedCatalogs().isEmpty() ? Language::English : Language::Chinese;
}

} // namespace tokenspot
