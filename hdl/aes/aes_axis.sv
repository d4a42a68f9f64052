// AES-128, one byte per cycle with a single S-box, behind AXI-Stream ports. Encrypts only.
// After Diehl et al. 2017, which gives only the widths and the cycles; the rest is our own.
//
// The state is in a RAM of two banks. A round reads one bank in the order of ShiftRows and writes
// the other four cycles behind, because MixColumns needs a whole column. In the four cycles that
// only write, the key schedule has the S-box.
//
// The rounds use the key up, so it comes with every block, and is added as both come in. The bytes
// of the last round go straight to the result port; while one is refused, everything holds.
module aes_axis (
  input  logic       clk_i,
  input  logic       rst_i,
  input  logic       key_valid_i,
  output logic       key_ready_o,
  input  logic [7:0] key_i,
  input  logic       data_valid_i,
  output logic       data_ready_o,
  input  logic [7:0] data_i,
  output logic       result_valid_o,
  input  logic       result_ready_i,
  output logic [7:0] result_o
);

  localparam int Rounds = 10;

  // Control

  typedef enum logic [2:0] {
    Load,     // 16 cycles: write data ^ key
    Prepare,  //  4 cycles: the first column of the first round's key
    Fill,     //  4 cycles: read
    Stream,   // 12 cycles: read and write
    Drain     //  4 cycles: write, and make the first column of the next key
  } phase_e;

  phase_e     phase_q;
  logic [3:0] round_q, byte_q;
  logic       loads, fills, writes, key_has_sbox, last_round, column_ends, advance;

  assign loads        = phase_q == Load;
  assign fills        = phase_q == Fill;
  assign writes       = phase_q == Stream || phase_q == Drain;
  assign key_has_sbox = phase_q == Prepare || phase_q == Drain;
  assign last_round   = round_q == 4'(Rounds);
  assign column_ends  = byte_q[1:0] == 2'd3;

  // A byte of data and a byte of key move together. AXI-Stream offers nothing during a reset.
  assign key_ready_o    = loads && data_valid_i;
  assign data_ready_o   = loads && key_valid_i;
  assign result_valid_o = writes && last_round && !rst_i;
  assign advance        = loads ? key_valid_i && data_valid_i : !result_valid_o || result_ready_i;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      phase_q <= Load;
      round_q <= '0;
      byte_q  <= '0;
    end else if (advance) begin
      byte_q <= byte_q + 1'b1;
      if (column_ends) begin
        case (phase_q)
          Load:   if (byte_q == 4'd15) phase_q <= Prepare;
          Fill:   phase_q <= Stream;
          Stream: if (byte_q == 4'd15) phase_q <= Drain;
          default: begin
            if (last_round) phase_q <= Load;
            else phase_q <= Fill;
            round_q <= last_round ? '0 : round_q + 1'b1;
            byte_q  <= '0;
          end
        endcase
      end
    end
  end

  // ShiftRows and SubBytes

  logic [7:0] state_q[32];
  logic [3:0] read_place, write_place;
  logic [7:0] read, key_to_sbox, sbox_input, substituted;

  assign read_place  = aes_pkg::shifted_from(byte_q);
  assign read        = state_q[{!round_q[0], read_place}];
  assign sbox_input  = key_has_sbox ? key_to_sbox : read;
  assign substituted = aes_pkg::sbox(sbox_input);

  // MixColumns: one column gathers while the one before it turns and gives a byte in each cycle.

  logic [23:0] gather_q;
  logic [31:0] column_q;
  logic [7:0]  mixed, unkeyed;

  always_ff @(posedge clk_i) begin
    if (advance) begin
      gather_q <= {gather_q[15:0], substituted};
      column_q <= column_ends ? {gather_q, substituted} : {column_q[23:0], column_q[31:24]};
    end
  end

  assign mixed   = aes_pkg::mix_byte(column_q);
  assign unkeyed = last_round ? column_q[31:24] : mixed;

  // AddRoundKey

  logic [7:0] rcon, key_byte, whitened, written;

  assign rcon = aes_pkg::rcon(round_q);

  aes_key_ring u_key (
    .clk_i,
    .moves_i       (advance && !fills),
    .loads_i       (loads),
    .key_i,
    .first_column_i(key_has_sbox),
    .row_i         (byte_q[1:0]),
    .rcon_i        (rcon),
    .to_sbox_o     (key_to_sbox),
    .from_sbox_i   (substituted),
    .key_byte_o    (key_byte)
  );

  assign result_o    = unkeyed ^ key_byte;
  assign whitened    = data_i ^ key_i;
  assign written     = loads ? whitened : result_o;
  assign write_place = loads ? byte_q : byte_q - 4'd4;

  always_ff @(posedge clk_i) begin
    if (advance && (loads || writes)) state_q[{round_q[0], write_place}] <= written;
  end

`ifdef TEACH
  logic [127:0] teach_read_bank;

  for (genvar b = 0; b < 16; b++) begin : g_teach
    assign teach_read_bank[120-8*b+:8] = state_q[{!round_q[0], 4'(b)}];
  end

  aes_axis_teach u_teach (
    .clk_i,
    .rst_i,
    .advance_i    (advance),
    .round_i      (round_q),
    .read_bank_i  (teach_read_bank),
    .reads_i      (phase_q == Fill || phase_q == Stream),
    .byte_i       (byte_q),
    .read_place_i (read_place),
    .substituted_i(substituted),
    .writes_i     (loads || writes),
    .write_place_i(write_place),
    .added_i      ({written, loads ? {key_i, data_i} : {key_byte, unkeyed}}),
    .expands_i    (key_has_sbox && !last_round),
    .rcon_i       (rcon)
  );
`endif

endmodule
