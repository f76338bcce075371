#include "app/app.h"

#include "app/gui_backend.h"
#include "app/open_session.h"
#include "app/pointer_router.h"
#include "app/shortcuts.h"
#include "app/window.h"
#include "cli/console.h"
#include "io/folders.h"
#include "io/scene_file.h"
#include "motion/input_error.h"
#include "render/renderer.h"
#include "ui/panels.h"
#include "view/scene_view.h"
#include "view/study_overlay.h"

#include <fmt/format.h>

namespace sinew {
namespace {

// The loop that joins the window, the session, the panels and the renderer.
class App {
public:
    App(Session opened, const Warnings& warnings) : session(std::move(opened)) { greet(warnings); }

    void run() {
        for (double frameSeconds = 0; !window.isClosing(); frameSeconds = window.present()) {
            for (const Event& event : window.takeEvents())
                handle(event);
            withNotice([&] { session.advance(frameSeconds); });
            for (const Request& request : draw(frameSeconds))
                carryOut(request);
        }
        if (const auto path = session.stopRecording())
            fmt::print("wrote {}\n", path->string());
    }

private:
    void withNotice(auto work) {
        try {
            work();
        } catch (const InputError& error) {
            panels.notices.warn(error.what());
            printWarnings({error.what()});
        }
    }

    void greet(const Warnings& warnings) {
        window.setTitle(session.scene().spec.name + " - Sinew");
        for (const std::string& warning : warnings)
            panels.notices.warn(warning);
        printWarnings(warnings);
    }

    Status status() {
        return {session.recordedSeconds(),          session.hasTake(),
                session.playback() != nullptr,      session.steering.isAutopilotHeld(),
                session.steering.isSteering(),      camera.isFree(),
                session.scene().firstHunter() >= 0, session.duel() != nullptr,
                session.study() != nullptr};
    }

    void handle(const Event& event) {
        gui.queue(event);
        pointer.route(event, GuiBackend::hasPopup() ? Area{} : panels.view, session, camera);
        if (event.kind == Event::Kind::Drop)
            carryOut(OpenRequest{event.path});
        if (event.kind != Event::Kind::Key)
            return;
        const bool typing = GuiBackend::wantsKeys();
        session.steering.swim(swimKeys.update(event, typing));
        if (const auto request = shortcutFor(event, session.scene().spec, session.params().selected, status(), typing))
            carryOut(*request);
    }

    std::vector<DrawList> viewsOf(const Frame& frame, Params show, const Camera& eye) const {
        show.show.surface = show.show.surface && session.study() == nullptr;
        std::vector views{drawListOf(session.scene(), frame, show, eye, session.seconds())};
        if (const ClassicStudy* study = session.study())
            addStudyOverlay(*study, session.studyCursor.step(*study), frame.actors[study->actor()].root,
                            views[0].overlay);
        if (session.duel() != nullptr)
            views.push_back(drawListOf(session.scene(), session.twinFrame(), show, eye, session.seconds()));
        return views;
    }

    Requests draw(double frameSeconds) {
        const glm::ivec2 pixels = window.pixels();
        if (pixels.x == 0 || pixels.y == 0)
            return {};
        const Frame frame = session.frame();
        const Params params = session.params();
        gui.beginFrame(pixels, frameSeconds);
        Requests requests = panels.draw({session.scene(), params, frame, session.playback(), session.duel(),
                                         session.study(), session.studyCursor, status()});

        const glm::ivec2 size = glm::max(glm::ivec2(panels.view.size().x, panels.view.size().y), 1);
        if (!canvas || canvas->size() != size)
            canvas.emplace(size, samplesFor(quality));
        if (session.isLive())
            camera.followSelection();
        const Camera eye =
            camera.update(session.scene(), frame, params.control.switchTime, static_cast<float>(frameSeconds));
        renderer.draw(viewsOf(frame, params, eye), *canvas);
        canvas->copyToWindow({panels.view.min.x, static_cast<float>(pixels.y) - panels.view.max.y});
        GuiBackend::endFrame();
        return requests;
    }

    void carryOut(const Request& request) {
        withNotice([&] { std::visit([this](const auto& each) { this->perform(each); }, request); });
    }

    void perform(const Setting& setting) {
        const bool viewing = setting.key == "camera" && !session.isLive();
        if (setting.key == "camera")
            camera.useAngle(viewing ? std::get<std::string>(setting.value) : "");
        if (!viewing)
            session.edit(setting);
    }

    void perform(const OpenRequest& request) {
        Warnings warnings;
        Session opened = openSession({{request.source}}, warnings);
        stopRecording();
        session = std::move(opened);
        camera = {};
        greet(warnings);
    }

    void perform(const SaveRequest& request) {
        saveScene(session.scene().spec, session.params(), request.path);
        panels.notices.tell("Saved " + request.path);
    }

    void perform(const SeekRequest& request) {
        if (Playback* playback = session.playback())
            playback->seek(request.seconds);
    }

    void perform(const StudyCursor& cursor) { session.studyCursor = cursor; }

    void perform(Action action) {
        switch (action) {
        case Action::AskToOpen:
            return panels.files.askToOpen();
        case Action::AskToSave:
            return panels.files.askToSave(asFileName(session.scene().spec.name) + ".json");
        case Action::Quit:
            return window.close();
        case Action::ToggleRecording:
            if (session.recordedSeconds())
                return perform(Action::TogglePlayback);
            return session.startRecording(newTakePath(session.scene().spec.name));
        case Action::TogglePlayback:
            stopRecording();
            return session.togglePlayback();
        case Action::TogglePause:
            return session.togglePause();
        case Action::StepBack:
            return session.stepBy(-1);
        case Action::StepForward:
            return session.stepBy(1);
        case Action::BackToLive:
            return session.backToLive();
        case Action::ToggleDuel:
            return session.toggleDuel();
        case Action::ToggleStudy:
            return session.toggleStudy();
        case Action::ToggleAutopilot:
            return session.steering.toggleAutopilot(session.cursor());
        case Action::ToggleFreeCamera:
            return camera.isFree() ? camera.useAngle("") : camera.orbit(vec2(0));
        case Action::Search:
            return panels.parameters.focusSearch();
        }
    }

    void stopRecording() {
        if (const auto path = session.stopRecording()) {
            Warnings none;
            session.keepTake(readTake(*path, Meshes::Skip, none));
            panels.notices.tell("Recorded " + path->string());
            fmt::print("wrote {}\n", path->string());
        }
    }

    Session session;
    Window window;
    GuiBackend gui{dataFolder() / "font.otf", window.contentScale()};
    Quality quality = suitableQuality();
    Renderer renderer{{dataFolder() / "shaders", quality}};
    std::optional<Canvas> canvas;
    Panels panels{builtInScenes, FileDialog(takesFolder())};
    CameraRig camera;
    PointerRouter pointer;
    SwimKeys swimKeys;
};

} // namespace

int runWindow(const WindowOptions& options) {
    Warnings warnings;
    Session session = openSession(options, warnings); // First, so that bad input opens no window.
    App(std::move(session), warnings).run();
    return Done;
}

} // namespace sinew
