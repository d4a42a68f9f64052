name: roundscope
channels:
  - conda-forge
dependencies:
  # These shape the bytes of the committed cores, and the harness leans on Verilator's internals.
  - verilator=5.052
  - emscripten=4.0.9
  - clang=21.1.8
  # These find the nets, synthesise and check the cores.
  - yosys=0.69
  - iverilog=13_0
