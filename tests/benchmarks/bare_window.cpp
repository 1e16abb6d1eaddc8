#include <QApplication>
#include <QLabel>
#include <QMainWindow>

// The baseline for start-up: a main window of the game's size, with one word in it.
int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setCentralWidget(new QLabel("Bare"));
    window.resize(960, 740);
    window.show();
    return QApplication::exec();
}
