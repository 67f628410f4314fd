#include "editor/widgets/live_text.h"

#include "core/i18n/translation.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace gridwright {
namespace {

// A child of the object whose property it sets, and named after that property.
class PropertyBinding : public QObject {
public:
    PropertyBinding(QObject* object, const char* property) : QObject(object), m_property(property)
    {
        setObjectName(property);
        connect(&LanguageNotifier::instance(), &LanguageNotifier::textsOutdated, this, [this] {
            if (parent()->property(m_property) == m_shown)
                show();
        });
    }

    static PropertyBinding& of(QObject* object, const char* property)
    {
        for (QObject* child : object->children()) {
            if (auto* binding = dynamic_cast<PropertyBinding*>(child);
                binding && child->objectName() == property)
                return *binding;
        }
        return *new PropertyBinding(object, property);
    }

    void setText(const LiveText& text)
    {
        m_text = text;
        show();
    }

private:
    void show()
    {
        parent()->setProperty(m_property, m_text());
        m_shown = parent()->property(m_property);
    }

    const char* m_property;
    LiveText m_text;
    QVariant m_shown;
};

} // namespace

LiveText::LiveText(Message message) : m_make([message = std::move(message)] { return translated(message); })
{
}

Message verbatim(const QString& text)
{
    return {.text = text.toStdString()};
}

void setLive(QObject* object, const char* property, const LiveText& text)
{
    Q_ASSERT(object->metaObject()->indexOfProperty(property) >= 0);
    PropertyBinding::of(object, property).setText(text);
}

void setLiveText(QObject* object, const LiveText& text)
{
    setLive(object, "text", text);
}

void setLiveToolTip(QObject* object, const LiveText& text)
{
    setLive(object, "toolTip", text);
}

void setLiveName(QObject* object, const LiveText& text)
{
    setLive(object, "accessibleName", text);
}

void addLiveItem(QComboBox* box, const LiveText& text, const QVariant& data)
{
    box->addItem(text(), data);
    const QPersistentModelIndex item = box->model()->index(box->count() - 1, 0);
    QObject::connect(&LanguageNotifier::instance(), &LanguageNotifier::textsOutdated, box, [box, item, text] {
        if (item.isValid())
            box->setItemText(item.row(), text());
    });
}

void addLiveRow(QFormLayout* form, const LiveText& label, QWidget* field)
{
    auto* buddy = new QLabel;
    setLiveText(buddy, label);
    buddy->setBuddy(field);
    form->addRow(buddy, field);
}

void onLanguageChange(QObject* context, const std::function<void()>& show)
{
    QObject::connect(&LanguageNotifier::instance(), &LanguageNotifier::statesOutdated, context, show);
}

void retranslate()
{
    LanguageNotifier::instance().notify();
}

LanguageNotifier& LanguageNotifier::instance()
{
    static LanguageNotifier notifier;
    return notifier;
}

void LanguageNotifier::notify()
{
    emit textsOutdated();
    emit statesOutdated();
}

} // namespace gridwright
