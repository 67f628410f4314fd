#pragma once

#include "core/base/message.h"

#include <QObject>
#include <QVariant>

#include <functional>

class QComboBox;
class QFormLayout;
class QWidget;

// Like tr(), but it leaves the text untranslated until it is shown.
#define TR(source) phrase(staticMetaObject.className(), source)

// Texts that follow a change of language, so that nothing in the window has to be rebuilt.
namespace gridwright {

// A text that can be put into the current language again and again.
class LiveText {
public:
    LiveText() = default;
    LiveText(Message message);
    // For a sentence that needs more than a Message can do, such as numbers in the user's format.
    template <std::invocable Function>
    LiveText(Function make) : m_make(std::move(make))
    {
    }

    QString operator()() const { return m_make ? m_make() : QString(); }

private:
    std::function<QString()> m_make;
};

// For a name or a number, which is the same in every language.
Message verbatim(const QString& text);

// Sets a property such as "text" now and after each change of language, until anything else sets it.
void setLive(QObject* object, const char* property, const LiveText& text);
void setLiveText(QObject* object, const LiveText& text);
void setLiveToolTip(QObject* object, const LiveText& text);
void setLiveName(QObject* object, const LiveText& text);

// For a list whose entries keep their places.
void addLiveItem(QComboBox* box, const LiveText& text, const QVariant& data = {});
void addLiveRow(QFormLayout* form, const LiveText& label, QWidget* field);

// For texts that are worked out from some state. `show` is called after each change, while `context` lives.
void onLanguageChange(QObject* context, const std::function<void()>& show);

// Call it after installTranslations().
void retranslate();

// Announces retranslate(). Texts that were set by setLive() change first.
class LanguageNotifier : public QObject {
    Q_OBJECT

public:
    static LanguageNotifier& instance();
    void notify();

signals:
    void textsOutdated();
    void statesOutdated();
};

} // namespace gridwright
