# Gitpod Classic closed in October 2025. Its successor, Ona, reads .devcontainer/ instead.
tasks:
  - name: castmarch
    init: .devcontainer/setup
    command: .devcontainer/serve
    env:
      DISPLAY: ":1"
ports:
  - port: 8000
    onOpen: open-preview
    visibility: private
  - port: 6080
    onOpen: notify
    visibility: private
