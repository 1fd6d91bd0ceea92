#include "model/skills/bundle.h"

#include "model/base/failure.h"
#include "model/base/files.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/pricing/estimator.h"
#include "model/skills/limits.h"

#include <QFileInfo>
#include <QHash>

namespace tokenspot {
namespace {

FileContent contentByName(const QFileInfo& file)
{
    static const QHash<QString, FileContent> bySuffix = [] {
        const std::pair<FileContent, QString> lists[] = {
            {FileContent::Document, "md mdx markdown txt rst"},
            {FileContent::Script, "py sh bash zsh fish js mjs cjs ts mts ps1 psm1 bat cmd vbs rb pl php lua r go rs "
                                  "swift applescript"},
            {FileContent::Media, "png jpg jpeg gif webp ico svg ttf otf woff woff2 mp3 mp4 wav"},
            {FileContent::Binary, "exe dll so dylib wasm pyc jar zip gz tgz xz 7z pdf docx xlsx pptx"}};
        QHash<QString, FileContent> all;
        for (const auto& [content, suffixes] : lists) {
            for (const QString& suffix : suffixes.split(' '))
                all.insert(suffix, content);
        }
        return all;
    }();
    static const QStringList licences{"license", "licence", "copying", "notice"};
    const FileContent content = bySuffix.value(file.suffix().toLower(), FileContent::Data);
    const bool isProse = content == FileContent::Document || content == FileContent::Data;
    return isProse && licences.contains(file.baseName(), Qt::CaseInsensitive) ? FileContent::Licence : content;
}

void readContent(OpenFile& file)
{
    file.text = readTextFile(file.path, skill_limits::fileBytes);
    if (file.text.contains(QChar(0))) {
        file.content = FileContent::Binary;
        file.text.clear();
    } else if (file.text.startsWith("#!")) {
        file.content = FileContent::Script;
    } else if (file.content == FileContent::Document) {
        file.markdown = Markdown(file.text);
        file.size = file.markdown.size();
    } else if (file.content == FileContent::Data) {
        file.size = estimateTokens(file.text.toStdString());
    }
}

} // namespace

std::vector<OpenFile> openFiles(const FoundFolder& folder, std::vector<Notice>& notices)
{
    std::vector<OpenFile> files;
    qint64 bytesRead = 0;
    for (const QString& name : folder.files) {
        OpenFile& file = files.emplace_back(OpenFile{.path = folder.path + '/' + name, .name = name});
        const QFileInfo info(file.path);
        if (info.isSymLink())
            file.content = FileContent::Link;
        if (info.isSymLink() || !info.isFile())
            continue;
        file.bytes = info.size();
        file.content = contentByName(info);
        if (file.content == FileContent::Media || file.content == FileContent::Binary)
            continue;
        try {
            if (bytesRead > skill_limits::textBytesPerSkill)
                throw Failure(Tr::tr("This file was not read: its folder is past the limit of %1 of text.")
                                  .arg(formatBytes(skill_limits::textBytesPerSkill)));
            readContent(file);
            bytesRead += file.bytes;
        } catch (const Failure& failure) {
            file.content = FileContent::Unread;
            notices.push_back({failure.message(), file.path});
        }
    }
    return files;
}

OpenSkill openSkill(const FoundSkill& found, std::vector<Notice>& notices)
{
    OpenSkill skill{.folder = found.folder};
    OpenFile& main = skill.main;
    main = {.path = found.file, .name = QFileInfo(found.file).fileName(), .content = FileContent::Document};
    main.text = readTextFile(found.file, skill_limits::fileBytes);
    if (main.text.contains(QChar(0)))
        throw Failure(Tr::tr("This file is not text. Save it as UTF-8."));
    if (const qsizetype bad = main.text.indexOf(QChar::ReplacementCharacter); bad >= 0)
        notices.push_back({Tr::tr("This file is not valid UTF-8, so its sizes may be wrong. Save it as UTF-8."),
                           found.file, 1 + static_cast<int>(main.text.left(bad).count('\n'))});

    skill.frontmatter = readFrontmatter(main.text);
    if (skill.frontmatter.state == FrontmatterState::Oversized)
        notices.push_back({Tr::tr("The frontmatter was not read as YAML. %1").arg(skill.frontmatter.error), found.file,
                           skill.frontmatter.errorLine});
    main.markdown = Markdown(main.text.mid(skill.frontmatter.bodyOffset), skill.frontmatter.bodyLine);
    main.size = main.markdown.size();
    skill.files = openFiles(found.folder, notices);
    return skill;
}

} // namespace tokenspot
