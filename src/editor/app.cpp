#include "editor/app.h"

#include "cli/console.h"
#include "editor/gui_backend.h"
#include "editor/open_session.h"
#include "editor/pointer_router.h"
#include "editor/preferences_file.h"
#include "editor/shortcuts.h"
#include "editor/window.h"
#include "editor/workbench.h"
#include "formats/file/folders.h"
#include "motion/core/input_error.h"
#include "platform/interrupts.h"
#include "render/renderer.h"
#include "view/reach_overlay.h"
#include "view/scene_view.h"
#include "view/study_overlay.h"
#include "view/surface_overlay.h"
#include <fmt/format.h>

namespace sinew {
namespace {

std::vector<DrawList> viewsOf(const Session& session, const Frame& frame, Params params, const Camera& camera,
                              const Panels& panels) {
    const bool rigging = session.isEditing() && panels.rigging;
    params.show.surface = (params.show.surface || session.isEditing()) && session.study() == nullptr && !rigging;
    params.show.skeleton = params.show.skeleton || rigging;
    params.show.colliders = params.show.colliders || (rigging && panels.rig.showsColliders());
    params.show.reach = (params.show.reach || session.isEditing()) && !rigging;
    std::vector views{drawListOf(session.scene(), frame, params, camera, session.seconds())};
    if (params.show.trail || (session.steering.isAutopilotHeld() && session.isLive()))
        addTrail(session.history(), frame.actors[frame.selected.actor].root, views[0].overlay);
    if (const ClassicStudy* study = session.study())
        addStudyOverlay(*study, session.studyCursor.step(*study), frame.actors[study->actor()].root, views[0].overlay);
    if (const auto ghost = session.review() != nullptr ? session.review()->ghost() : std::nullopt;
        ghost && params.show.ghost)
        addGhost(session.scene(), *ghost, views[0]);
    if (session.duel() != nullptr)
        views.push_back(drawListOf(session.scene(), session.twinFrame(), params, camera, session.seconds()));
    return views;
}

// The loop that joins the window, the workbench and the renderer.
class App {
public:
    App(Session opened, const std::string& source, const Preferences& preferences, const Warnings& warnings)
        : window(preferences.windowSize), bench(std::move(opened), source, warnings) {
        bench.preferences = preferences;
    }

    // Returns the preferences as they are left.
    Preferences run() {
        for (double frameSeconds = 0; !window.isClosing() && !bench.quitting && !InterruptCatcher::caught();) {
            enterStage(Stage::Keeping);
            window.setTitle(session.scene().spec.name + " - Sinew");
            followPreferences();
            const std::vector<Event> events = window.takeEvents();
            for (const Event& event : events)
                handle(event);
            if (session.takesMouse())
                session.steering.usePad(window.pad(), session.cursor());
            if (pointer.isFree(reachableView()) && session.takesMouse())
                session.steering.wait(static_cast<float>(frameSeconds), session.params().input.idleTime);

            const bool unseen = window.isMinimised() && !bench.isBusy() && !session.recordedSeconds();
            if (!unseen)
                bench.advance(frameSeconds);
            // A camera's glide and ImGui's queue need a moment to end.
            quietSeconds =
                events.empty() && bench.isAtRest() && !reachMap.isWorking() ? quietSeconds + frameSeconds : 0;
            if (unseen || quietSeconds > 2) {
                frameSeconds = window.rest();
                continue;
            }
            for (const Request& request : draw(frameSeconds))
                bench.carryOut(request);
            if (!GuiBackend::isInGesture())
                session.endGesture();
            enterStage(Stage::Waiting);
            frameSeconds = window.present();
        }
        bench.close();
        bench.preferences.windowSize = window.size();
        return bench.preferences;
    }

private:
    [[nodiscard]] Area reachableView() const { return GuiBackend::hasPopup() ? Area{} : bench.panels.view; }

    void followPreferences() {
        const Preferences& chosen = bench.preferences;
        pointer.sensitivity = chosen.sensitivity;
        gui.setScale(window.contentScale() * chosen.textScale);
        const Quality wanted = chosen.quality == QualityChoice::Automatic ? suitable
                               : chosen.quality == QualityChoice::Light   ? Quality::Light
                                                                          : Quality::Full;
        if (!renderer || wanted != quality) {
            quality = wanted;
            bench.filmSamples = samplesFor(quality);
            renderer.emplace(ShaderSet{dataFolder() / "shaders", quality});
            canvas.reset();
        }
        bench.captured = bench.captured && session.takesMouse() && !GuiBackend::hasPopup();
        if (std::exchange(pointer.captured, bench.captured) != bench.captured) {
            window.capturePointer(bench.captured);
            gui.queue({Event::Kind::Leave});
        }
    }

    void handle(const Event& event) {
        if (!bench.captured || event.kind == Event::Kind::Key)
            gui.queue(event);
        pointer.route(event, reachableView(), session, bench.camera);
        if (event.kind == Event::Kind::Drop)
            bench.carryOut(OpenRequest{event.path});
        if (event.kind != Event::Kind::Key)
            return;
        const bool typing = GuiBackend::wantsKeys();
        session.steering.swim(swimKeys.update(event, typing));
        if (const auto request =
                shortcutFor(event, session.scene().spec, session.params().selected, bench.status(), typing))
            bench.carryOut(*request);
    }

    Requests draw(double frameSeconds) {
        const glm::ivec2 pixels = window.pixels();
        if (pixels.x == 0 || pixels.y == 0)
            return {};
        const Frame frame = session.frame();
        const Params params = session.params();
        if (session.isLive())
            bench.camera.followSelection();
        const Camera camera =
            bench.camera.update(session.scene(), frame, params.control.switchTime, static_cast<float>(frameSeconds));
        const vec2 lastSize = canvas ? canvas->size() : pixels;
        const Viewpoint viewpoint{camera.projection(lastSize.x / lastSize.y) * camera.view(), camera.eye,
                                  camera.lookAt};

        const ReachMap* map = reachMap.update(session.sharedScene(), params);

        enterStage(Stage::Panels);
        gui.beginFrame(pixels, frameSeconds);
        Requests requests =
            bench.panels.draw({session.scene(), params, frame, session.history(), session.autopilot(), session.review(),
                               session.duel(), session.study(), session.studyCursor, viewpoint, bench.status(), map});
        const Area& view = bench.panels.view;
        if (bench.timer)
            drawCostPanel(view, bench.timer->shown);
        const glm::ivec2 size = glm::max(fromGui(view.size()), 1.0F);
        if (!canvas || canvas->size() != size)
            canvas.emplace(size, samplesFor(quality));
        enterStage(Stage::DrawList);
        std::vector<DrawList> views = viewsOf(session, frame, params, camera, bench.panels);
        if (map != nullptr)
            addReachMap(*map, frame, views[0].overlay);
        enterStage(Stage::Drawing);
        renderer->draw(views, *canvas);
        bench.finishPicture(*canvas, *renderer);
        canvas->copyToWindow({view.min.x, static_cast<float>(pixels.y) - view.max.y});
        GuiBackend::endFrame();
        if (const GLenum error = glGetError(); error != GL_NO_ERROR && !std::exchange(sawGlError, true))
            printWarnings({fmt::format("OpenGL reported the error {:#x}, so the picture may be wrong", error)});
        if (bench.timer) // Or the driver would do its work while the next stage is timed.
            glFinish();
        return requests;
    }

    Window window;
    Workbench bench;
    Session& session = bench.session;
    GuiBackend gui{dataFolder() / "font.otf"};
    const Quality suitable = suitableQuality();
    Quality quality = suitable;
    std::optional<Renderer> renderer;
    std::optional<Canvas> canvas;
    LiveReachMap reachMap;
    PointerRouter pointer;
    SwimKeys swimKeys;
    double quietSeconds = 0;
    bool sawGlError = false;
};

} // namespace

int runWindow(const WindowOptions& options) {
    Warnings warnings;
    const InterruptCatcher catcher; // A signal quits the window in the ordinary way, which finishes a recording.
    Session session = openSession(options, warnings); // First, so that bad input opens no window.
    const Preferences before = readPreferences(preferencesFile(), warnings);
    const Preferences after = App(std::move(session), options.source, before, warnings).run();
    try {
        writePreferences(after, preferencesFile());
    } catch (const InputError& error) {
        printWarnings({error.what()});
    }
    return InterruptCatcher::caught() ? Interrupted : Done;
}

} // namespace sinew
