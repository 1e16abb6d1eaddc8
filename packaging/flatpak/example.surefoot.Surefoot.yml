id: example.surefoot.Surefoot
runtime: org.kde.Platform
runtime-version: '6.11'
sdk: org.kde.Sdk
command: surefoot
rename-desktop-file: surefoot.desktop
rename-icon: surefoot
rename-mime-file: surefoot.xml
# Files come and go through the portal, so the game needs no access to the home folder.
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --socket=pulseaudio
  - --device=dri
modules:
  - name: surefoot
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
    sources:
      - type: dir
        path: ../..
        skip: [.git, build]
