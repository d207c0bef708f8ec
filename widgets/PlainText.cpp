#include "widgets/PlainText.h"

#include <QMessageBox>

namespace voxplan {

void showErrorDialog(QWidget* parent, const QString& headline, const QString& errorMessage) {
    QMessageBox messageBox(QMessageBox::Warning, "Voxplan", headline + "\n\n" + errorMessage, QMessageBox::Ok,
                           parent);
    messageBox.setTextFormat(Qt::PlainText);
    messageBox.exec();
}

} // namespace voxplan
