# From the checkout: conda env create -f environment.yml && conda activate gamekit && gamekit serve
name: gamekit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - defusedxml
  - ipycanvas>=0.14.3,<0.15
  - ipykernel
  - ipywidgets>=8.1
  - jupyterlab>=4.4
  - loky
  - markdown-it-py
  - matplotlib-base
  - openpyxl>=3.1
  - platformdirs
  - psutil
  - tqdm
  - voila
  - pip
  - pip:
      - voila>=0.5.13,<0.6 # older ones answer 500 when given a relative folder
      - faicons
      - fontpkg-fraunces
      - fontpkg-source-sans-3
      - -e .
