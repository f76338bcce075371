#pragma once

#include "cli/film.h"
#include "editor/loader.h"
#include "editor/panels/panels.h"
#include "editor/stage_timer.h"
#include "formats/file/recent_files.h"
#include "formats/scene/recovery.h"
#include "view/camera_rig.h"

namespace sinew {

// The open session with its panels and camera. It carries out what panels and keys ask for, and turns bad input into
// notices.
class Workbench {
public:
    Workbench(Session opened, const std::string& source, const Warnings& warnings);

    void advance(double frameSeconds);
    void carryOut(const Request& request);

    // Call it once the frame's picture is drawn: it takes any screenshot, and draws more of any video.
    void finishPicture(const Canvas& canvas, Renderer& renderer);

    // Finishes the recording, and keeps what is unsaved. Throws InputError.
    void close();

    [[nodiscard]] Status status();

    [[nodiscard]] bool isBusy() const { return job || film || loader.reading(); }
    [[nodiscard]] bool isAtRest() const; // Nothing on screen would change by itself.

    Session session;
    Panels panels;
    CameraRig camera;
    Preferences preferences;
    bool captured = false;
    bool quitting = false;
    std::optional<StageTimer> timer;
    int filmSamples = 0;

private:
    using Sequel = std::function<void(Workbench&)>; // What a job leaves to be done on the window's thread.

    void withNotice(const std::function<void()>& work);
    void greet(const std::string& source, const Warnings& warnings);
    void warn(const Warnings& warnings);
    void adopt(std::monostate) {}
    void adopt(OpenedSource&& opened);
    void adopt(ReloadedModel&& newer);
    [[nodiscard]] Snapshot withNewestModels(Snapshot state) const;
    void keepUnsaved();
    void leaveScene();
    void stopRecording();
    void endRecordingForEdit();
    void restore(const std::optional<Snapshot>& state);
    void restoreUnsaved();

    void startJob(const std::string& label, std::function<Sequel(Progress&)> work);
    void finishJob();
    void listTakes();
    void showTakes();
    void announce(const Path& written);
    void saveTake(const Take& take, const std::string& name);
    void saveRecent();
    void takeOver();

    void performOnTake(Action action);
    void perform(Action action);
    void perform(const Setting& setting);
    void perform(const SceneEdit& edit);
    void perform(const RigEdit& edit);
    void perform(TuneJob search);
    void perform(const Preferences& chosen) { preferences = chosen; }
    void perform(const OpenRequest& request) { loader.open(request.source); }
    void perform(const SaveRequest& request);
    void perform(const Playback& playback);
    void perform(const TakeRequest& request);
    void perform(const ExportRequest& request);
    void perform(const StudyCursor& cursor) { session.studyCursor = cursor; }
    void perform(const CursorRequest& request) { session.steering.moveTo(request.cursor, session.cursor()); }

    Recovery recovery;
    RecentFiles recent;
    Loader loader;
    Models reloaded;        // The newest export of each model that has had one.
    bool bareModel = false; // A model was opened, and no scene file has been saved for it.
    Snapshot saved;         // As the scene was opened or last saved.
    int keptChanges = 0;    // The session's count when it was last saved or kept.
    double sinceKept = 0;
    Path sceneFile;       // The user's, if the scene came from one or was saved as one.
    std::string fileName; // To offer when saving.
    std::string takeName; // To offer when exporting.

    // One long piece of work at a time: a job on a thread of its own, or a film, which needs the window's.
    std::unique_ptr<Task<Sequel>> job;
    std::unique_ptr<Film> film;
    Path filmPath;
    std::string jobLabel;
    std::optional<Path> screenshot;
};

} // namespace sinew
