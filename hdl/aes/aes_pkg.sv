// The layers of AES (NIST FIPS 197), byte by byte. Byte 4c + r is in row r of column c.
package aes_pkg;

  // The outputs for the inputs 00 to ff, from the top left.
  localparam logic [2047:0] Sbox = {
    128'h63_7c_77_7b_f2_6b_6f_c5_30_01_67_2b_fe_d7_ab_76,
    128'hca_82_c9_7d_fa_59_47_f0_ad_d4_a2_af_9c_a4_72_c0,
    128'hb7_fd_93_26_36_3f_f7_cc_34_a5_e5_f1_71_d8_31_15,
    128'h04_c7_23_c3_18_96_05_9a_07_12_80_e2_eb_27_b2_75,
    128'h09_83_2c_1a_1b_6e_5a_a0_52_3b_d6_b3_29_e3_2f_84,
    128'h53_d1_00_ed_20_fc_b1_5b_6a_cb_be_39_4a_4c_58_cf,
    128'hd0_ef_aa_fb_43_4d_33_85_45_f9_02_7f_50_3c_9f_a8,
    128'h51_a3_40_8f_92_9d_38_f5_bc_b6_da_21_10_ff_f3_d2,
    128'hcd_0c_13_ec_5f_97_44_17_c4_a7_7e_3d_64_5d_19_73,
    128'h60_81_4f_dc_22_2a_90_88_46_ee_b8_14_de_5e_0b_db,
    128'he0_32_3a_0a_49_06_24_5c_c2_d3_ac_62_91_95_e4_79,
    128'he7_c8_37_6d_8d_d5_4e_a9_6c_56_f4_ea_65_7a_ae_08,
    128'hba_78_25_2e_1c_a6_b4_c6_e8_dd_74_1f_4b_bd_8b_8a,
    128'h70_3e_b5_66_48_03_f6_0e_61_35_57_b9_86_c1_1d_9e,
    128'he1_f8_98_11_69_d9_8e_94_9b_1e_87_e9_ce_55_28_df,
    128'h8c_a1_89_0d_bf_e6_42_68_41_99_2d_0f_b0_54_bb_16
  };

  function automatic logic [7:0] sbox(input logic [7:0] value);
    sbox = Sbox[{~value, 3'b000}+:8];
  endfunction

  // ShiftRows: the byte that comes to a place. Row r takes it from r columns further right.
  function automatic logic [3:0] shifted_from(input logic [3:0] place);
    shifted_from = {place[3:2] + place[1:0], place[1:0]};
  endfunction

  // Bytes are elements of GF(256) modulo x^8 + x^4 + x^3 + x + 1.
  function automatic logic [7:0] twice(input logic [7:0] value);
    twice = {value[6:0], 1'b0} ^ (value[7] ? 8'h1b : 8'h00);
  endfunction

  // The top byte of MixColumns, 2a + 3b + c + d. Turning the column gives the other three.
  function automatic logic [7:0] mix_byte(input logic [31:0] column);
    logic [7:0] a, b, c, d;
    {a, b, c, d} = column;
    mix_byte = twice(a ^ b) ^ b ^ c ^ d;
  endfunction

  // The constant that goes into the key after this round's: the powers of 2.
  function automatic logic [7:0] rcon(input logic [3:0] round);
    rcon = !round[3] ? 8'h01 << round[2:0] : round[0] ? 8'h36 : 8'h1b;
  endfunction

endpackage
