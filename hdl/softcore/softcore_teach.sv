// Finds the rounds in a running program, for the viewer. Never synthesised.
//
// The program marks up to eight addresses (.begin, .key and .round in its source). When it
// arrives at one, the state or the round key is gathered from data RAM, a nibble at a time.
module softcore_teach #(
  parameter int PcBits      = 8,
  parameter int AddressBits = 6,
  parameter int BlockBits   = 64,
  parameter int KeyBits     = 32,
  parameter int Rounds      = 1
) (
  input logic                   clk_i,
  input logic                   rst_i,
  input logic                   run_i,
  input logic                   ends_i,
  input logic                   arrives_i,  // the instruction at next_pc_i starts after this cycle
  input logic [PcBits-1:0]      next_pc_i,
  input logic                   write_i,
  input logic [AddressBits-1:0] address_i,
  input logic [7:0]             stored_i
);

  localparam int Marks = 8;

  // A mark is its kind (bits 13 and 12; 0 is none) and a program address. Its places are one for
  // each nibble, the lowest first: twice an address of data RAM, plus one for the high nibble.
  /* verilator lint_off UNUSEDSIGNAL */
  /* verilator lint_off UNDRIVEN */
  logic [13:0]  teach_marks_rom [Marks];
  logic [511:0] teach_places_rom[Marks];
  /* verilator lint_on UNDRIVEN */
  /* verilator lint_on UNUSEDSIGNAL */

`ifndef ROMS_PRELOADED
  initial $readmemh("teach_marks_rom.hex", teach_marks_rom);
  initial $readmemh("teach_places_rom.hex", teach_places_rom);
`endif

  localparam logic [1:0] Begin = 2'd1, Key = 2'd2, Round = 2'd3;

  // A copy of data RAM, since an array cannot pass through a port.
  logic [7:0] teach_ram[2**AddressBits];

  always_ff @(posedge clk_i) if (write_i) teach_ram[address_i] <= stored_i;

  // The value at some places once this cycle's write is done.
  function automatic logic [BlockBits-1:0] gathered(input logic [511:0] places);
    logic [AddressBits:0] place;
    logic [7:0]           held;
    gathered = '0;
    /* verilator unroll_disable */
    for (int n = 0; n < BlockBits / 4; n++) begin
      place = places[16*n+:AddressBits+1];
      held  = teach_ram[place[AddressBits:1]];
      if (write_i && address_i == place[AddressBits:1]) held = stored_i;
      gathered[4*n+:4] = place[0] ? held[7:4] : held[3:0];
    end
  endfunction

  logic [3:0]           teach_meets;  // by kind
  logic [2:0]           teach_key_mark, teach_state_mark;
  logic [7:0]           teach_block, teach_round;
  logic [BlockBits-1:0] teach_before, teach_state;
  logic [KeyBits-1:0]   teach_key, teach_kept_key;
  logic                 teach_done;

  always_comb begin
    {teach_meets, teach_key_mark, teach_state_mark} = '0;
    for (int m = 0; m < Marks; m++) begin
      if (arrives_i && teach_marks_rom[m][PcBits-1:0] == next_pc_i) begin
        teach_meets[teach_marks_rom[m][13:12]] = 1'b1;
        if (teach_marks_rom[m][13:12] == Key) teach_key_mark = 3'(m);
        else if (teach_marks_rom[m][13:12] != '0) teach_state_mark = 3'(m);
      end
    end
  end

  always_comb begin
    teach_state = teach_before;
    teach_key   = teach_kept_key;
    if (teach_meets[Key]) teach_key = KeyBits'(gathered(teach_places_rom[teach_key_mark]));
    if (teach_meets[Begin] || teach_meets[Round])
      teach_state = gathered(teach_places_rom[teach_state_mark]);
  end

  // An edited program may mark more rounds than the cipher has. Those count as part of the last.
  assign teach_done = teach_meets[Round] && teach_round != 8'(Rounds);

  // A round that meets no .key shows a key of zero.
  always_ff @(posedge clk_i) begin
    teach_before <= teach_state;
    if (teach_meets[Round] || (teach_meets[Begin] && !teach_meets[Key])) teach_kept_key <= '0;
    else teach_kept_key <= teach_key;
    if (!run_i) teach_round <= '0;
    else if (teach_done) teach_round <= teach_round + 8'd1;
  end

  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(ends_i), .count_o(teach_block));

  round_probe #(.BlockBits(BlockBits), .KeyBits(KeyBits)) u_round_probe (
    .busy_i  (run_i),
    .done_i  (teach_done),
    .block_i (teach_block),
    .round_i (teach_round == 8'(Rounds) ? teach_round - 8'd1 : teach_round),
    .before_i(teach_before),
    .after_i (teach_state),
    .key_i   (teach_key)
  );

endmodule
