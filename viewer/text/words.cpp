#include "viewer/text/words.h"

#include "sim/model/config.h"

#include <QLocale>
#include <QRegularExpression>

#include <mutex>
#include <numeric>

namespace acies::viewer {
namespace {

/// Uses English in place of the C locale, which an unconfigured terminal has and which does not group digits.
QLocale numberLocale() { return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale(); }

/// Like Qt's own translators, this is shared by the whole program.
struct ModTranslations {
    std::mutex mutex;
    std::map<std::string, Translation> byText;
};

ModTranslations &modTranslations()
{
    static ModTranslations translations;
    return translations;
}

} // namespace

void learnTranslations(const GameConfig &config)
{
    const std::scoped_lock lock(modTranslations().mutex);
    for (const Translation &translation : config.translations)
        modTranslations().byText[translation.name] = translation;
}

QString modCredit(const GameConfig &config)
{
    const AboutMod &about = config.about;
    const QString title = (translatedText(about.name) + ' ' + toQt(about.version)).trimmed();
    return about.author.empty()
        ? title
        : Words::tr("%1, by %2").arg(title.isEmpty() ? Words::tr("A mod") : title, toQt(about.author));
}

QString translatedText(const std::string &text)
{
    QString translated = QCoreApplication::translate("Shipped", text.c_str());
    if (text.find('\0') == std::string::npos && translated != toQt(text))
        return translated;
    const std::scoped_lock lock(modTranslations().mutex);
    const auto own = modTranslations().byText.find(text);
    if (own == modTranslations().byText.end())
        return toQt(text);
    const std::string &other =
        QLocale().language() == QLocale::Portuguese ? own->second.portuguese : own->second.english;
    return toQt(other.empty() ? text : other);
}

QString countText(std::int64_t count) { return numberLocale().toString(static_cast<qlonglong>(count)); }

QString clockText(Seconds time)
{
    if (time < 3600)
        return QString::asprintf("%d:%02d", time / 60, time % 60);
    return QString::asprintf("%d:%02d:%02d", time / 3600, time / 60 % 60, time % 60);
}

QString decimalText(double number, std::optional<int> decimals)
{
    return decimals ? numberLocale().toString(number, 'f', *decimals) : numberLocale().toString(number, 'g', 7);
}

QString percentText(double share, int decimals) { return numberLocale().toString(100 * share, 'f', decimals) + '%'; }

QStringList percentTexts(const std::vector<int> &parts)
{
    const double whole = std::max(1, std::accumulate(parts.begin(), parts.end(), 0));
    QStringList texts;
    long shownSoFar = 0;
    for (int soFar = 0; const int part : parts) {
        soFar += part;
        const long upToHere = std::lround(100 * (soFar / whole));
        texts << countText(upToHere - std::exchange(shownSoFar, upToHere)) + '%';
    }
    return texts;
}

QString capitalised(QString text) { return text.replace(0, 1, text.left(1).toUpper()); }
QString uncapitalised(QString text) { return text.replace(0, 1, text.left(1).toLower()); }

QString fileNameOf(const QString &title)
{
    const QString name =
        title.toLower().replace(QRegularExpression("[^\\p{L}\\p{N}]+"), " ").trimmed().replace(' ', '-').left(60);
    return name.isEmpty() ? Words::tr("untitled") : name;
}

QString listText(const QStringList &items)
{
    if (items.size() < 2)
        return items.value(0);
    return Words::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

} // namespace acies::viewer
