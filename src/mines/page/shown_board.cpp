#include "mines/page/shown_board.h"

#include "mines/page/mines_commands.h"
#include "mines/page/mines_settings.h"
#include "mines/view/board_sounds.h"

#include <QClipboard>
#include <QGuiApplication>

namespace surefoot::mines {

ShownBoard::ShownBoard(MinesModel& model, Coach& itsCoach, const PageContext& context,
                       const QString& name)
    : coach(itsCoach),
      scene(model, context.now),
      view(&context.stage),
      input(model, scene, view),
      reader(model, view, scene, input) {
    view.setObjectName(name);
    connectSounds(model, context.sound);
}

void ShownBoard::apply(const Settings& settings, const Theme& theme, const KeyMap& keys) {
    if (scene.theme().key != theme.key) {
        scene.setTheme(theme);
    }
    scene.setMotion(!settings[kReducedMotion]);
    input.setControls(
        {settings[kClickChords], settings[kClickLiftsFlag], settings[kQuestionMarks]});
    input.setComforts({settings[kFlagsNeighbours], settings[kDimsFinished],
                       settings[kMarksTooManyFlags], settings[kShowsNeighbours]});
    input.setFlagging(settings[kFlagTool]);
    input.setKeys(keys);
    view.setAccessibleName(MinesCommands::tr("Minefield"));
}

void ShownBoard::describe(Status& status, const Settings& settings) const {
    using namespace command;
    using Face = FaceButton::Face;
    for (const QString& each : {kUseDigTool, kUseFlagTool, kZoomIn, kZoomOut, kZoomReset}) {
        status.commands[each] = true;
    }
    status.commands[kPreviousStep] = coach.page() > 0;
    status.commands[kCopyPicture] = !scene.model().clock().isPaused();
    status.commands[kNextStep] = coach.page() + 1 < coach.pageCount();
    status.ticked << (settings[kFlagTool] ? kUseFlagTool : kUseDigTool);
    if (const Game& game = scene.model().game(); game.isOver()) {
        status.face = game.phase() == Phase::Won ? Face::Won : Face::Lost;
    } else if (input.isPressing()) {
        status.face = Face::Worried;
    }
}

bool ShownBoard::run(const QString& command, Page& page) {
    if (command == command::kUseDigTool || command == command::kUseFlagTool) {
        emit page.settingsLearned(
            page.settings().with(kFlagTool, command == command::kUseFlagTool));
    } else if (command == command::kZoomIn || command == command::kZoomOut) {
        view.zoomBy(command == command::kZoomIn ? 1.25 : 0.8);
    } else if (command == command::kCopyPicture) {
        const QRect board = view.mapFromScene(scene.geometry().sceneArea()).boundingRect();
        QGuiApplication::clipboard()->setPixmap(
            view.viewport()->grab(board & view.viewport()->rect()));
        emit page.toastWanted({"share", MinesCommands::tr("Picture copied"), {}});
    } else if (command == command::kZoomReset) {
        view.resetZoom();
    } else if (command == command::kNextStep || command == command::kPreviousStep) {
        coach.turnTo(coach.page() + (command == command::kNextStep ? 1 : -1));
    } else {
        return false;
    }
    return true;
}

void ShownBoard::annotate(Annotations notes) {
    if (!notes.marks.empty() && notes.marks != scene.annotations().marks) {
        view.bringIntoView(scene.model().game().grid().pointOf(notes.marks.front().tile));
    }
    scene.setAnnotations(std::move(notes));
    reader.refresh();
}

QString ShownBoard::placeOf(Point tile) const {
    return GridReader::placeOf(view.shownPlaceOf(tile));
}

} // namespace surefoot::mines
